import { type ReactNode, useState } from "react";

interface TaskButtonProps {
  task(): unknown;
  primary?: boolean;
  children: ReactNode;
}

/** Shows that its task is running. It is never `disabled`, which would cost a keyboard its place. */
export function TaskButton({ task, primary, children }: TaskButtonProps): ReactNode {
  const [isRunning, setRunning] = useState(false);
  const run = async (): Promise<void> => {
    if (isRunning) return;
    setRunning(true);
    try {
      await task();
    } finally {
      setRunning(false);
    }
  };
  return (
    <button
      type="button"
      className={`button offline-task${primary ? " button-primary" : ""}`}
      aria-disabled={isRunning}
      onClick={run}
    >
      {children}
    </button>
  );
}
