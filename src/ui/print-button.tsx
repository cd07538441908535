import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "./icon.tsx";

const DIALOG_WITHIN_MS = 2000;

interface PrintButtonProps {
  primary?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

/** An iPhone's Home Screen app may ignore `print()` without an error, so a hint follows when no printing begins. */
export function PrintButton({ primary, disabled, children }: PrintButtonProps): ReactNode {
  const { t } = useTranslation();
  const [wasIgnored, setWasIgnored] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => {
    const notePrinting = (): void => {
      clearTimeout(timer.current);
      setWasIgnored(false);
    };
    addEventListener("beforeprint", notePrinting);
    return () => removeEventListener("beforeprint", notePrinting);
  }, []);

  function askToPrint(): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setWasIgnored(true), DIALOG_WITHIN_MS);
    print();
  }

  return (
    <>
      <button
        type="button"
        className={primary ? "button button-primary" : "button"}
        disabled={disabled}
        onClick={askToPrint}
      >
        <Icon name="print" />
        {children}
      </button>
      {wasIgnored && (
        <p className="print-hint" role="alert">
          {t("printIgnored")}
        </p>
      )}
    </>
  );
}
