/** In a dry run, a request whose reply cannot be made up. Its usage has been recorded. */
export class DryRunSkip extends Error {
  override readonly name = "DryRunSkip";
}
