# Nothing here may include a header from src/.
add_subdirectory(checker)
