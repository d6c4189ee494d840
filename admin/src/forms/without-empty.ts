/** For a new record: an input that was left empty leaves the choice to the server's default. */
export function withoutEmpty<Values extends object>(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value != null)) as Values;
}
