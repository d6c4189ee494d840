export { AppError, invalid, problem, tooFast, type FieldProblems } from './app-error';
export { ErrorDto } from './error.dto';
export { ErrorFilter } from './error.filter';
