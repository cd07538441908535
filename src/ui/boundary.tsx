import { Component, type ReactNode } from "react";
import { forgetFailedLoads } from "#platform/packs.ts";
import { forgetFailedModules } from "./view.tsx";

interface BoundaryProps {
  children: ReactNode;
  fallback(retry: () => void): ReactNode;
  /** A failed boundary tries again when this changes. */
  resetKey?: string;
}

export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate(previous: BoundaryProps, previousState: { failed: boolean }): void {
    if (previousState.failed && this.state.failed && previous.resetKey !== this.props.resetKey) this.retry();
  }

  readonly retry = (): void => {
    forgetFailedLoads();
    forgetFailedModules();
    this.setState({ failed: false });
  };

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback(this.retry) : this.props.children;
  }
}
