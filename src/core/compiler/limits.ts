/** Characters in a Markdown file. A rule is read on a phone, so this is already some forty screens. */
export const MAX_MARKDOWN_LENGTH = 100_000;

/** Characters in a YAML file. */
export const MAX_YAML_LENGTH = 2_000_000;

/** Lists, quotations, blocks and emphasis inside one another. */
export const MAX_DEPTH = 24;

export const MAX_TABLE_COLUMNS = 60;

/** A reference to a section leads to this many of its entries at most. */
export const MAX_SECTION_ENTRIES = 50;

export const MAX_LINES = 5_000;

/** Unescaped `*`, `_`, `:`, `[` and `]` in one paragraph, list item or table row. */
export const MAX_MARKUP_SIGNS = 1_000;
