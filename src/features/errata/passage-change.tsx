import { type ReactNode, useState } from "react";
import type { Change } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { type DiffLayout, DiffView } from "#ui/diff/diff-view.tsx";
import { SelectField } from "#ui/fields.tsx";

interface PassageChangeProps {
  change: Change;
  /** Set when the passage is not in the page's language. */
  language?: string;
  layout?: DiffLayout;
}

/** A passage's latest change. Where more wordings are known, the reader may compare any two. */
export function PassageChange({ change: { wordings }, language, layout }: PassageChangeProps): ReactNode {
  const { t } = useTranslation("errata");
  const last = wordings.length - 1;
  const [places, setPlaces] = useState({ older: last - 1, newer: last });
  const [before, after] = [wordings[places.older]?.text ?? [], wordings[places.newer]?.text ?? []];

  const known = wordings.map(({ edition, date }) =>
    [edition && t("history.edition", { edition }), date].filter(Boolean).join(", "),
  );
  const unnamed = (place: number): string =>
    place === last
      ? t("history.inForce")
      : t(last > 1 ? "history.earlierNumbered" : "history.earlier", { number: place + 1 });
  const names = known.map((name, place) => name || unnamed(place));
  const caption =
    before.length === 0 || after.length === 0
      ? [t(after.length > 0 ? "history.addition" : "history.removal"), known[places.newer]].filter(Boolean).join(" · ")
      : known.some(Boolean) && `${names[places.older]} → ${names[places.newer]}`;

  return (
    <div className="errata-change">
      {last > 1 && (
        <div className="errata-pick screen-only">
          {(["older", "newer"] as const).map((end) => (
            <SelectField
              key={end}
              label={t(end)}
              value={places[end]}
              onChange={(value) => setPlaces(inOrder(places, end, Number(value)))}
            >
              {names.map((name, place) => (
                <option key={place} value={place} disabled={place === (end === "older" ? last : 0)}>
                  {name}
                </option>
              ))}
            </SelectField>
          ))}
        </div>
      )}
      {caption && <p className="errata-caption muted">{caption}</p>}
      <div lang={language}>
        <DiffView before={before} after={after} layout={layout} />
      </div>
    </div>
  );
}

type Places = Record<"older" | "newer", number>;

/** Moves the other end out of the way, so that a diff never shows the wording in force as removed. */
function inOrder({ older, newer }: Places, end: keyof Places, place: number): Places {
  return end === "older"
    ? { older: place, newer: Math.max(newer, place + 1) }
    : { older: Math.min(older, place - 1), newer: place };
}
