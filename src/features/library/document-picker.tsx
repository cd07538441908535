import { type ReactNode, useState } from "react";
import { IMPORT_LIMITS } from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import { MAX_PICTURES, MAX_PICTURES_BYTES } from "#core/model/picture.ts";
import type { PickedContent } from "#core/records/imported-game.ts";
import { inPageOrder } from "#core/text/page-order.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { type JobOptions, type ReadRequest, runJob } from "#platform/import/run-job.ts";
import { Disclosure } from "#ui/disclosure.tsx";
import { Icon } from "#ui/icon.tsx";
import { useFilePicker } from "#ui/use-file-picker.tsx";
import { useIncomingFiles, useOpenFiles } from "#ui/use-incoming-files.ts";
import { useStore } from "#ui/use-store.ts";
import { KindChoice, LanguageChoice } from "./draft-fields.tsx";
import { pendingPhotos } from "./pending-import.ts";
import { PhotoTray } from "./photo-tray.tsx";
import { RetryForm } from "./retry-form.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useDroppedFiles } from "./use-dropped-files.ts";
import { type TaskFailure, useTask } from "./use-task.ts";

interface DocumentPickerProps {
  /** The language in which the document is expected. */
  language: Language;
  /** The kind that is chosen to begin with. */
  kind?: DocumentKind;
  hint: string;
  /** Lets the player say what the document is, where the page does not know. */
  asksWhatItIs?: boolean;
  /** Carries on under the same progress bar and cancel button. */
  onRead(reading: PickedContent, request: ReadRequest, options: JobOptions): Promise<TaskFailure | undefined>;
}

const isPhoto = ({ type, name }: File): boolean =>
  type.startsWith("image/") || /\.(?:jpe?g|png|webp|hei[cf])$/i.test(name);

function Limits(): ReactNode {
  const { t } = useTranslation("library");
  const values = {
    ...IMPORT_LIMITS,
    megabytes: IMPORT_LIMITS.bytes / 1024 / 1024,
    megapixels: IMPORT_LIMITS.pixels / 1e6,
    pictures: MAX_PICTURES,
    pictureMegabytes: MAX_PICTURES_BYTES / 1e6,
  };
  return (
    <Disclosure summary={t("limits.title")}>
      <ul className="library-limits">
        {(["file", "scans", "text", "pictures"] as const).map((limit) => (
          <li key={limit}>{t(`limits.${limit}`, { replace: values })}</li>
        ))}
      </ul>
    </Disclosure>
  );
}

/** Takes a document by picking, dropping, pasting or photographing it, and reads it. */
export function DocumentPicker({
  language: expected,
  kind: expectedKind,
  hint,
  asksWhatItIs,
  onRead,
}: DocumentPickerProps): ReactNode {
  const { t } = useTranslation("library");
  const task = useTask();
  const photos = useStore(pendingPhotos);
  const [pasted, setPasted] = useState("");
  const [kind, setKind] = useState(expectedKind);
  const [chosenLanguage, setLanguage] = useState<Language>();
  const [last, setLast] = useState<Omit<ReadRequest, "language" | "kind">>();
  const language = chosenLanguage ?? expected;

  const read = (picked: NonNullable<typeof last>): void => {
    setLast(picked);
    const request = { ...picked, language, kind };
    task.run(async (options) => onRead(await runJob("read", request, options), request, options));
  };
  const takeDocument = (files: File[]): void => {
    const other = files.find((file) => !isPhoto(file));
    if (!other) {
      task.cancel();
      pendingPhotos.set([...photos, ...inPageOrder(files)]);
    } else if (files.length > 1) task.run(async () => ({ code: "not-a-photo", name: other.name }));
    else read({ document: other });
  };
  const openFiles = useOpenFiles();
  const takeFiles = async (files: File[]): Promise<void> => {
    if (!(await openFiles(files, ["document"]))) takeDocument(files);
  };
  useIncomingFiles("document", takeDocument);
  const picker = useFilePicker(takeFiles);
  const dragging = useDroppedFiles(takeFiles);
  const lastName = Array.isArray(last?.document) ? t("photos.name") : last?.document.name;

  return (
    <>
      {asksWhatItIs && (
        <div inert={task.running}>
          <KindChoice kind={kind} onChange={setKind} />
          <LanguageChoice language={language} onChange={setLanguage} />
        </div>
      )}
      <div className="library-drop" data-dragging={dragging || undefined}>
        <div className="buttons">
          <button
            type="button"
            className={photos.length > 0 ? "button" : "button button-primary"}
            onClick={picker.pickFiles}
          >
            <Icon name="plus" />
            {t("pick.file")}
          </button>
          <button type="button" className="button library-camera" onClick={picker.takePhoto}>
            <Icon name="camera" />
            {t(photos.length > 0 ? "photos.takeNext" : "photos.take")}
          </button>
        </div>
        {picker.field}
        <p className="muted">
          {hint} <span className="library-drop-hint">{t("pick.drop")}</span>
        </p>
      </div>
      {photos.length > 0 && (
        <section inert={task.running} aria-label={t("photos.name")}>
          <PhotoTray photos={photos} onChange={pendingPhotos.set} />
          <div className="buttons">
            <button type="button" className="button button-primary" onClick={() => read({ document: photos })}>
              {t("photos.read", { count: photos.length })}
            </button>
            <button type="button" className="button" onClick={() => pendingPhotos.set([])}>
              {t("photos.clear")}
            </button>
          </div>
        </section>
      )}
      <TaskStatus task={task} label={t("pick.reading", { name: lastName })} />
      {task.failure && last && (
        <RetryForm failure={task.failure} action={t("pick.retry")} onRetry={(answer) => read({ ...last, ...answer })} />
      )}
      <Disclosure summary={t("pick.paste")}>
        <label className="field">
          <span className="visually-hidden">{t("pick.text")}</span>
          <textarea className="input" rows={6} value={pasted} onChange={({ target }) => setPasted(target.value)} />
        </label>
        <button
          type="button"
          className="button"
          onClick={() => read({ document: { name: t("pick.text"), text: pasted } })}
        >
          {t("pick.readText")}
        </button>
      </Disclosure>
      <Limits />
    </>
  );
}
