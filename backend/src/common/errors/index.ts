export { AppError, invalid, problem, type FieldProblems } from './app-error';
export { ErrorDto } from './error.dto';
export { ErrorFilter } from './error.filter';
