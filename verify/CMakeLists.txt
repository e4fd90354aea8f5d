# Nothing here may include a header from src/.
