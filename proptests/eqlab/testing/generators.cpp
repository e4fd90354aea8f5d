#include "eqlab/testing/generators.hpp"
