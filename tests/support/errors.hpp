#pragma once

#include <gmock/gmock.h>

#include "eqlab/core/errors.hpp"

/// Expects `expression` to throw an InputError whose message contains `cause`.
#define EXPECT_INPUT_ERROR(expression, cause)         \
  EXPECT_THAT([&] { static_cast<void>(expression); }, \
              ::testing::ThrowsMessage<::eqlab::InputError>(::testing::HasSubstr(cause)))
