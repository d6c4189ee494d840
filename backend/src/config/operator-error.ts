/** A problem for whoever runs the installation to put right. The command prints its message and no stack. */
export class OperatorError extends Error {}
