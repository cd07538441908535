import { type ReactNode, useId, useRef } from "react";
import type { Problem } from "#core/model/source.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { TextAreaField } from "#ui/fields.tsx";
import { problemText } from "./problem-list.tsx";

const PROBLEMS_SHOWN = 5;
const LONGEST_QUOTE = 60;

interface ChunkEditorProps {
  text: string;
  problems: Problem[];
  onChange(text: string): void;
}

/** A chunk's Markdown, with each error named by its line. */
export function ChunkEditor({ text, problems, onChange }: ChunkEditorProps): ReactNode {
  const { t } = useTranslation("library");
  const field = useRef<HTMLTextAreaElement>(null);
  const hintId = useId();
  const lines = text.split("\n");
  const selectLine = (line: number): void => {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    // A field scrolls to its caret when it takes the focus, but not to a selection.
    field.current?.setSelectionRange(start, start);
    field.current?.focus();
    field.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  };
  return (
    <>
      <TextAreaField
        label={t("chunk.text")}
        ref={field}
        className="input library-editor"
        // It takes the place of the button that had the focus.
        autoFocus
        aria-describedby={hintId}
        aria-invalid={problems.length > 0}
        value={text}
        onChange={onChange}
      />
      <div role="alert" className={problems.length > 0 ? "library-failure" : undefined}>
        {problems.slice(0, PROBLEMS_SHOWN).map((problem, place) => (
          <button key={place} type="button" className="library-problem" onClick={() => selectLine(problem.line)}>
            <span className="error">
              {t("chunk.line", { line: problem.line })} {problemText(problem, t)}
            </span>
            <span className="muted">{lines[problem.line - 1]?.slice(0, LONGEST_QUOTE)}</span>
          </button>
        ))}
      </div>
      <p id={hintId} className="library-hint">
        {t("chunk.textHint")}
      </p>
    </>
  );
}
