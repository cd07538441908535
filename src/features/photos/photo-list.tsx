import "#i18n/notes-texts.ts";
import "#i18n/photos-texts.ts";
import { Fragment, type ReactNode, Suspense, use } from "react";
import { Link } from "react-router";
import { address, gameRefOf } from "#core/model/addresses.ts";
import type { Pack } from "#core/model/pack.ts";
import type { RulePhoto } from "#core/records/rule-photo.ts";
import { groupBy } from "#core/text/group.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { rulePhotos } from "#platform/rule-photos.ts";
import { AttachButton } from "#ui/attach-button.tsx";
import { Boundary } from "#ui/boundary.tsx";
import { GameContext } from "#ui/game-context.ts";
import { usePack } from "#ui/use-pack.ts";
import { useStore } from "#ui/use-store.ts";
import PhotoCard from "./photo-card.tsx";
import { changePhotos, placeUnder } from "./stored-photos.ts";

interface PhotosProps {
  /** The game's key. */
  game: string;
  photos: RulePhoto[];
}

/** Rule by rule in the book's order, and then the photos whose rule is gone. Without a `pack`, `absence` says why. */
function PhotosByRule({ game, photos, pack, absence }: PhotosProps & { pack?: Pack; absence: string }): ReactNode {
  const { t } = useTranslation("notes");
  const language = useLanguage();
  const isInGame = use(GameContext) !== undefined;
  const byRule = groupBy(photos, ({ rule }) => rule);
  const rules = new Map(pack?.rules.filter(({ id }) => byRule.has(id)).map((rule) => [rule.id, rule]));
  return [...new Set([...rules.keys(), ...byRule.keys()])].map((id) => {
    const [rule, own = []] = [rules.get(id), byRule.get(id)];
    return (
      <Fragment key={id}>
        <h3>
          {rule ? <Link to={address(language, game, id)}>{rule.title}</Link> : own[0]?.ruleTitle}
          {!isInGame && <span className="muted"> · {pack?.game.title ?? own[0]?.gameTitle}</span>}
        </h3>
        {!rule && <p className="slip-flag">{pack ? t("ruleGone") : absence}</p>}
        {own.map((photo) => (
          <PhotoCard key={photo.id} photo={photo} rule={rule} />
        ))}
        {!rule && (
          <AttachButton
            game={game}
            title={own[0]?.ruleTitle ?? ""}
            texts={own.map(({ caption }) => caption)}
            attach={(key, gameTitle, to) => changePhotos(own, placeUnder(key, gameTitle, to))}
          />
        )}
      </Fragment>
    );
  });
}

function PhotosOfGame(props: PhotosProps): ReactNode {
  const { t } = useTranslation("notes");
  return <PhotosByRule {...props} pack={usePack(gameRefOf(props.game), useLanguage())} absence={t("gameGone")} />;
}

/** Inside a game it lists that game's photos; outside, those of every game, also of one that is gone. */
export default function PhotoList(): ReactNode {
  const { t } = useTranslation("photos");
  const open = use(GameContext)?.key;
  const listed = useStore(rulePhotos)?.filter(({ game }) => !open || game === open) ?? [];
  if (listed.length === 0) return null;
  return (
    <section className="photo-list">
      <h2>{t("title")}</h2>
      {[...groupBy(listed, ({ game }) => game)].map(([game, photos]) => (
        <Boundary
          key={game}
          fallback={() => <PhotosByRule game={game} photos={photos} absence={t("notes:gameUnread")} />}
        >
          <Suspense>
            <PhotosOfGame game={game} photos={photos} />
          </Suspense>
        </Boundary>
      ))}
    </section>
  );
}
