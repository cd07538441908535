import { EventError } from "#core/events/format.ts";
import { EVENT_LIMITS } from "#core/model/event.ts";
import { useTranslation } from "#i18n/use-translation.ts";

/** Puts into words whatever reading an event pack threw. */
export function useEventFailure(): (error: unknown) => string {
  const { t } = useTranslation("events");
  return (error) => {
    if (!(error instanceof EventError)) return t("failure.unreadable");
    return t(`failure.${error.failure.code}`, { replace: { ...error.failure, limit: EVENT_LIMITS.bytes / 1e6 } });
  };
}
