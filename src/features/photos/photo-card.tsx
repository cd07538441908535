import { DeletePanel } from "#ui/delete-panel.tsx";
import "#i18n/photos-texts.ts";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import type { Rule } from "#core/model/rule.ts";
import type { RulePhoto } from "#core/records/rule-photo.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";
import { FittedPhoto } from "#ui/rule/photo-figure.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { useStore } from "#ui/use-store.ts";
import { CaptionField } from "./caption-field.tsx";
import { addedPhoto, changePhotos, deletePhoto } from "./stored-photos.ts";

interface PanelProps {
  photo: RulePhoto;
  onClose(): void;
}

function CaptionPanel({ photo, onClose }: PanelProps): ReactNode {
  const { t } = useTranslation("photos");
  const [caption, setCaption] = useState(photo.caption);
  const { attempt, failure } = useSaving();
  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await attempt(changePhotos([photo], { caption: caption.trim() }))) onClose();
  }
  return (
    <Panel title={t("caption")} onClose={onClose}>
      <form onSubmit={save}>
        <CaptionField caption={caption} onChange={setCaption} />
        <ErrorMessage>{failure}</ErrorMessage>
        <div className="buttons">
          <button type="submit" className="button button-primary">
            {t("common:save")}
          </button>
        </div>
      </form>
    </Panel>
  );
}

function DeletePhotoPanel({ photo, onClose }: PanelProps): ReactNode {
  const { t } = useTranslation("photos");
  async function remove(): Promise<void> {
    await deletePhoto(photo);
    onClose();
    // The focused button goes with the photo, so the focus moves to the page.
    setTimeout(() => document.getElementById("main")?.focus({ preventScroll: true }));
  }
  return (
    <DeletePanel title={t("deleteTitle")} remove={remove} onClose={onClose}>
      <p>{t("deleteText")}</p>
    </DeletePanel>
  );
}

/** A photo with the ways to change it. `rule` is absent when its rule is gone. */
export default function PhotoCard({ photo, rule }: { photo: RulePhoto; rule?: Rule }): ReactNode {
  const { t } = useTranslation("photos");
  const card = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<"caption" | "delete">();
  const { attempt, failure } = useSaving();
  const isNew = useStore(addedPhoto) === photo.id;
  useEffect(() => {
    if (!isNew) return;
    card.current?.focus();
    addedPhoto.set(undefined);
  }, [isNew]);
  const close = (): void => setOpen(undefined);
  return (
    <div ref={card} className="slip photo-card" tabIndex={-1}>
      <FittedPhoto photo={photo} />
      {rule && rule.revision !== photo.revision && (
        <div className="slip-flag">
          <p>{t("changed")}</p>
          <button
            type="button"
            className="chip screen-only"
            onClick={() =>
              attempt(changePhotos([photo], { revision: rule.revision }).then(() => card.current?.focus()))
            }
          >
            <Icon name="check" />
            {t("checked")}
          </button>
          <ErrorMessage>{failure}</ErrorMessage>
        </div>
      )}
      <div className="photo-foot screen-only">
        <button type="button" className="slip-link" aria-haspopup="dialog" onClick={() => setOpen("caption")}>
          {t("caption")}
        </button>
        <button type="button" className="slip-link" aria-haspopup="dialog" onClick={() => setOpen("delete")}>
          {t("common:delete")}
        </button>
      </div>
      {open === "caption" && <CaptionPanel photo={photo} onClose={close} />}
      {open === "delete" && <DeletePhotoPanel photo={photo} onClose={close} />}
    </div>
  );
}
