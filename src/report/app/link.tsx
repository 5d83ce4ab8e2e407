import type { ComponentChildren, JSX } from "preact";
import { type Choices, only, useView } from "./view.js";

interface LinkProps {
  to: Choices;
  class?: string;
  /** For a link whose content is a picture or a bare number. */
  label?: string;
  current?: boolean;
  replace?: boolean;
  onFollow?(): void;
  children?: ComponentChildren;
}

/** A real link, so that it works by keyboard, opens in a new tab and can be copied. */
export function Link({ to, label, current, replace, onFollow, ...rest }: LinkProps): JSX.Element {
  const { addressOf, choose } = useView();
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    choose(to, replace ? "replace" : undefined);
    onFollow?.();
  };
  return (
    <a
      {...rest}
      href={addressOf(to)}
      title={label}
      aria-label={label}
      aria-current={current || undefined}
      onClick={follow}
    />
  );
}

/** Shows the cases behind a figure. */
export function CasesLink({ to, ...rest }: LinkProps): JSX.Element {
  return <Link {...rest} to={only(to)} onFollow={() => goToSection("cases")} />;
}

export function goToSection(id: string): void {
  const section = document.getElementById(id);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}
