import { type ReactNode, useState } from "react";
import type { StoredBook } from "#core/records/stored-book.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { collection } from "#platform/collection.ts";
import { Icon } from "#ui/icon.tsx";
import { useStore } from "#ui/use-store.ts";
import { ConfirmPanel } from "./confirm-panel.tsx";

const books = collection("books");

function KeptBook({ book: { id, files }, title }: { book: StoredBook; title: string | undefined }): ReactNode {
  const { t } = useTranslation("library");
  const [removing, setRemoving] = useState(false);
  const megabytes = files.reduce((sum, { size }) => sum + size, 0) / 1024 / 1024;
  const size = Math.max(0.1, megabytes).toLocaleString(useLanguage(), { maximumFractionDigits: 1 });
  const name = files.length > 1 ? t("kept.photos", { count: files.length }) : files[0]?.name;
  return (
    <li>
      <span>
        {name}
        <span className="muted">{[title, `${size} MB`].filter(Boolean).join(" · ")}</span>
      </span>
      <button
        type="button"
        className="icon-button"
        aria-haspopup="dialog"
        aria-label={t("kept.remove", { name })}
        onClick={() => setRemoving(true)}
      >
        <Icon name="remove" />
      </button>
      {removing && (
        <ConfirmPanel
          title={t("kept.removeTitle")}
          action={t("common:delete")}
          onConfirm={() => books.remove(id)}
          onClose={() => setRemoving(false)}
        >
          {t("kept.removeText")}
        </ConfirmPanel>
      )}
    </li>
  );
}

/** The players' own files that the device keeps to show their pages. `titles` are the games', by their keys. */
export function KeptBooks({ titles }: { titles: ReadonlyMap<string, string> }): ReactNode {
  const { t } = useTranslation("library");
  const kept = useStore(books) ?? [];
  if (kept.length === 0) return null;
  return (
    <section>
      <h2>{t("kept.title")}</h2>
      <p className="muted">{t("kept.lead")}</p>
      <ul className="library-kept">
        {kept.map((book) => (
          <KeptBook key={book.id} book={book} title={titles.get(book.game)} />
        ))}
      </ul>
    </section>
  );
}
