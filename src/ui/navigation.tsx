import type { ReactNode } from "react";
import { Link, NavLink } from "react-router";
import { Icon, type IconName } from "./icon.tsx";

interface TabProps {
  to: string;
  icon: IconName;
  /** Current only at this very address, and not below it. */
  end?: boolean;
  children: ReactNode;
}

/** One of a game's main places. A button in the bar takes the class `tab` itself. */
export function Tab({ to, icon, end, children }: TabProps): ReactNode {
  return (
    <NavLink className="tab" to={to} end={end}>
      <Icon name={icon} />
      <span>{children}</span>
    </NavLink>
  );
}

export function MenuLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link className="row-link" to={to}>
      <span>{children}</span>
      <Icon name="next" />
    </Link>
  );
}
