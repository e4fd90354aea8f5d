#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace eqlab::test {

Shell::Shell() {
  std::string pattern = std::filesystem::temp_directory_path() / "eqlab-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Outcome Shell::run(const std::string& line) {
  write(".line", line);
  const std::string command = "cd '" + folder_.string() + "' && PATH='" + binary_dir().string() +
                              "':\"$PATH\" bash .line </dev/null >.out 2>.err";
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

Json Shell::json(const std::string& line, int status) {
  const Outcome outcome = run(line + " --json");
  EXPECT_EQ(outcome.status, status) << line << "\n" << outcome.err;
  return outcome.json();
}

void Shell::expect_refused(const std::string& line, const std::string& cause) {
  const Outcome outcome = run(line);
  EXPECT_EQ(outcome.status, 2) << line;
  EXPECT_EQ(outcome.out, "") << line;
  EXPECT_THAT(outcome.err, ::testing::HasSubstr(cause)) << line;
}

void Shell::write(const std::string& name, const std::string& content) {
  std::ofstream(path(name), std::ios::binary) << content;
}

std::string Shell::read(const std::string& name) {
  std::ostringstream content;
  content << std::ifstream(path(name), std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace eqlab::test
