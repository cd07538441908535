import type { ReactNode } from "react";

/** Says why something that the player asked for has failed. Without a message it shows nothing. */
export function ErrorMessage({ children }: { children?: string | false }): ReactNode {
  return (
    children && (
      <p className="error" role="alert">
        {children}
      </p>
    )
  );
}
