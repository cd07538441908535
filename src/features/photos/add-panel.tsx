import { orderedId } from "#core/records/random-id.ts";
import "#i18n/photos-texts.ts";
import { type ReactNode, type SubmitEvent, useEffect, useState } from "react";
import type { Rule } from "#core/model/rule.ts";
import { PHOTO_LIMITS, RULE_PHOTO_FORMAT } from "#core/records/rule-photo.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";
import { useFilePicker } from "#ui/use-file-picker.tsx";
import { usePhotos } from "#ui/use-photos.ts";
import { useSaving } from "#ui/use-saving.ts";
import { CaptionField } from "./caption-field.tsx";
import { type PhotoRefusal, type ScaledPhoto, scalePhoto } from "./scale-photo.ts";
import { addedPhoto, addPhoto, placeUnder } from "./stored-photos.ts";

interface Picked {
  file: File;
  quarterTurns: number;
}

/** It holds the last outcome while the next is being worked out, and `of` says which pick that was for. */
function useScaled(picked: Picked | undefined): {
  of?: Picked;
  photo?: ScaledPhoto & { url: string };
  refusal?: PhotoRefusal;
} {
  const [outcome, setOutcome] = useState<ReturnType<typeof useScaled>>({});
  useEffect(() => {
    if (!picked) return;
    let isWanted = true;
    let url = "";
    scalePhoto(picked.file, picked.quarterTurns).then((scaled) => {
      if (!isWanted) return;
      if (typeof scaled === "string") return setOutcome({ of: picked, refusal: scaled });
      url = URL.createObjectURL(new Blob([scaled.bytes as BlobPart], { type: "image/jpeg" }));
      setOutcome({ of: picked, photo: { ...scaled, url } });
    });
    return () => {
      isWanted = false;
      URL.revokeObjectURL(url);
    };
  }, [picked]);
  return outcome;
}

/** Takes a photo from the camera or a file, shows it as it will be kept, and puts it under the rule. */
export default function AddPhotoPanel({ rule, onClose }: { rule: Rule; onClose(): void }): ReactNode {
  const { t } = useTranslation("photos");
  const { key, pack } = useGame();
  const [picked, setPicked] = useState<Picked>();
  const [caption, setCaption] = useState("");
  const { of, photo, refusal } = useScaled(picked);
  const { attempt, busy, failure } = useSaving();
  const picker = useFilePicker(([file]) => setPicked({ file, quarterTurns: 0 }), { isSingle: true, isPicture: true });
  const total = usePhotos(rule.id).length;
  const isFull = total >= PHOTO_LIMITS.perRule;
  const isWorking = of !== picked;

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!photo || isWorking || busy) return;
    const id = orderedId();
    const place = placeUnder(key, pack.game.title, rule);
    const fields = { id, updatedAt: Date.now(), picture: photo.picture, caption: caption.trim() };
    if (!(await attempt(addPhoto({ format: RULE_PHOTO_FORMAT, ...place, ...fields }, photo.bytes)))) return;
    onClose();
    addedPhoto.set(id);
  }

  return (
    <Panel title={t("common:photo.add")} onClose={onClose}>
      {isFull && !photo ? (
        <p>{t("full", { ...PHOTO_LIMITS, total })}</p>
      ) : photo && picked ? (
        <form onSubmit={save}>
          <img className="photo-preview" src={photo.url} alt={t("preview")} />
          <div className="chips">
            <button
              type="button"
              className="chip"
              data-repeats
              onClick={() => setPicked({ ...picked, quarterTurns: picked.quarterTurns + 1 })}
            >
              <Icon name="turn" />
              {t("turn")}
            </button>
            <button type="button" className="chip" onClick={picker.pickFiles}>
              {t("another")}
            </button>
          </div>
          <CaptionField caption={caption} onChange={setCaption} />
          <ErrorMessage>{failure}</ErrorMessage>
          <div className="buttons">
            <button type="submit" className="button button-primary" disabled={isWorking}>
              {t("common:save")}
            </button>
            <button type="button" className="button" onClick={onClose}>
              {t("common:cancel")}
            </button>
          </div>
        </form>
      ) : (
        <>
          <p>{t("lead")}</p>
          <div className="buttons">
            <button type="button" className="button button-primary photo-camera" onClick={picker.takePhoto}>
              <Icon name="camera" />
              {t("take")}
            </button>
            <button type="button" className="button" onClick={picker.pickFiles}>
              {t("pick")}
            </button>
          </div>
          <p role="status">{isWorking && t("working")}</p>
          <ErrorMessage>
            {refusal && !isWorking && t(`refusal.${refusal}`, { ...PHOTO_LIMITS, name: picked?.file.name })}
          </ErrorMessage>
          <p className="muted">{t("limits", PHOTO_LIMITS)}</p>
        </>
      )}
      {picker.field}
    </Panel>
  );
}
