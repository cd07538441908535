import { type ReactNode, useRef, useState } from "react";
import { Link } from "react-router";
import type { Roster } from "#core/model/roster.ts";
import { randomId } from "#core/records/random-id.ts";
import { ROSTER_LIMITS, type RosterDesign, type SavedRoster } from "#core/records/saved-roster.ts";
import type { Assessment } from "#core/tools/roster/assess.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { SelectField, TextField } from "#ui/fields.tsx";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { PrintButton } from "#ui/print-button.tsx";
import { AddUnitsPanel } from "./add-panel.tsx";
import { PointsField } from "./points-field.tsx";
import { RosterReport } from "./report.tsx";
import { type EditedRoster, useEditedRoster } from "./saved-rosters.ts";
import { SharePanel } from "./share-panel.tsx";
import { TotalBar } from "./total-bar.tsx";
import { UnitCard } from "./unit-card.tsx";
import { useAssessment } from "./use-assessment.ts";
import { unitNamer, useRosterWording } from "./wording.ts";

function Setup({ tool, edited: { roster, edit, type } }: { tool: Roster; edited: EditedRoster }): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);
  const settings = new Map(roster.settings);
  return (
    <div className="roster-setup">
      <TextField
        label={t("name", { army: wording.title({ ...roster, name: "" }) })}
        maxLength={ROSTER_LIMITS.name}
        value={roster.name}
        onChange={(value) => type({ kind: "roster", fields: { name: value } })}
      />
      <PointsField
        label={t("limit")}
        value={roster.limit}
        onChange={(limit) => type({ kind: "roster", fields: { limit } })}
      />
      {tool.settings.map(({ id, label, values }) => (
        <SelectField
          key={id}
          label={label}
          value={settings.get(id) ?? ""}
          onChange={(value) => edit({ kind: "setting", id, value: value ? Number(value) : undefined })}
        >
          <option value="">{t("unset")}</option>
          {values.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </SelectField>
      ))}
    </div>
  );
}

function labelOfType({ army }: Assessment, type: string): string {
  return army?.lists.flatMap(({ units }) => units).find(({ id }) => id === type)?.label ?? type;
}

/** Reminds the player of what the army gets for nothing. A free unit is added with one tap. */
function Grants({
  assessment: { army, grants },
  onAdd,
}: {
  assessment: Assessment;
  onAdd?(type: string): void;
}): ReactNode {
  const { t } = useTranslation("roster");
  const types = army?.lists.flatMap(({ units }) => units) ?? [];
  const upgrades = army?.lists.flatMap((list) => list.upgrades.flatMap(({ options }) => options)) ?? [];
  return grants.map(({ limit, left }, place) => {
    const type = types.find(({ id }) => id === limit.grants);
    const label = (type ?? upgrades.find(({ id }) => id === limit.grants))?.label;
    return (
      <div key={place} className="roster-grant">
        <p>
          {t("grant.left", { label, left })} {!type && t("grant.upgrade")}
        </p>
        {type && onAdd && (
          <button
            type="button"
            className="button"
            aria-label={t("addNamed", { name: label })}
            onClick={() => onAdd(type.id)}
          >
            {t("grant.take")}
          </button>
        )}
      </div>
    );
  });
}

interface RosterEditorProps {
  tool: Roster;
  stored: SavedRoster;
  onCopy(design: RosterDesign): void;
  onDelete(roster: SavedRoster): void;
}

export function RosterEditor({ tool, stored, onCopy, onDelete }: RosterEditorProps): ReactNode {
  const { t } = useTranslation("roster");
  const { path } = useGame();
  const wording = useRosterWording(tool);
  const edited = useEditedRoster(stored);
  const { roster, edit, undoing } = edited;
  const assessment = useAssessment(tool, roster);
  const { army, lines } = assessment;
  const [openKey, setOpenKey] = useState<string>();
  const [panel, setPanel] = useState<"add" | "share">();
  const undoButton = useRef<HTMLButtonElement>(null);
  const nameOf = unitNamer(assessment);
  const isFull = lines.length >= ROSTER_LIMITS.units;

  const add = (type: string): void =>
    edit({ kind: "add", unit: { key: randomId(), type, name: "", upgrades: [], count: 1 } });
  const copyName = (): string => t("copyName", { name: wording.title(roster) }).slice(0, ROSTER_LIMITS.name);

  return (
    <>
      <div className="screen-only">
        <div className="roster-top">
          <Link to={path("tools", tool.id)}>
            <Icon name="previous" />
            {t("all")}
          </Link>
          <span className="muted">{t(edited.isSaved ? "isSaved" : "isUnsaved")}</span>
        </div>
        <Setup tool={tool} edited={edited} />
        <h2>{t("units")}</h2>
        {!army && <p className="error">{t("lost.army", { id: roster.army })}</p>}
        {army && lines.length === 0 && <p className="muted">{t("empty")}</p>}
        <ol className="roster-units">
          {lines.map((line) => (
            <UnitCard
              key={line.unit.key}
              tool={tool}
              line={line}
              name={nameOf(line.unit)}
              checks={assessment.checks}
              edited={edited}
              isOpen={line.unit.key === openKey}
              onOpen={setOpenKey}
              onRemoved={() => undoButton.current?.focus()}
            />
          ))}
        </ol>
        <Grants assessment={assessment} onAdd={isFull ? undefined : add} />
        {isFull && <p className="muted">{t("full", { most: ROSTER_LIMITS.units })}</p>}
        {lines.length > 0 && (
          <div className="buttons roster-actions">
            <button type="button" className="button" aria-haspopup="dialog" onClick={() => setPanel("share")}>
              <Icon name="share" />
              {t("share.button")}
            </button>
            <PrintButton>{t("print")}</PrintButton>
            {tool.fills && (
              <Link className="button" to={path("tools", tool.fills.tool)}>
                <Icon name="tools" />
                {t("fight.link")}
              </Link>
            )}
          </div>
        )}
      </div>
      <RosterReport tool={tool} design={roster} assessment={assessment} />
      <div className="buttons roster-actions">
        <button type="button" className="button" onClick={() => onCopy({ ...roster, name: copyName() })}>
          {t("copy")}
        </button>
        <button type="button" className="button button-danger" onClick={() => onDelete(roster)}>
          {t("delete")}
        </button>
      </div>
      <TotalBar tool={tool} design={roster} assessment={assessment}>
        <ErrorMessage>{edited.failure}</ErrorMessage>
        <p className="roster-removed" role="status">
          {undoing?.kind === "add" &&
            t("removed", { name: undoing.unit.name.trim() || labelOfType(assessment, undoing.unit.type) })}
        </p>
        <button
          ref={undoButton}
          type="button"
          className="icon-button"
          aria-label={t("undo")}
          aria-disabled={!undoing}
          onClick={edited.undo}
        >
          <Icon name="undo" />
        </button>
        <button
          type="button"
          className="button button-primary"
          aria-label={t("addUnit")}
          aria-haspopup="dialog"
          disabled={!army || isFull}
          onClick={() => setPanel("add")}
        >
          <Icon name="plus" />
          {t("add")}
        </button>
      </TotalBar>
      {panel === "add" && army && !isFull && (
        <AddUnitsPanel
          tool={tool}
          army={army}
          design={roster}
          assessment={assessment}
          onAdd={add}
          onClose={() => setPanel(undefined)}
        />
      )}
      {panel === "share" && <SharePanel tool={tool} design={roster} onClose={() => setPanel(undefined)} />}
    </>
  );
}
