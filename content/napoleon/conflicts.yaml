- id: ostrzal-po-wystrzelaniu
  title:
    pl: Ostrzał w obronie, gdy wszystkie baterie już strzelały
    en: Defensive fire when every battery has already fired
  readings:
    - rule: ostrzal-w-obronie
      text:
        pl: Podstawka strzela w obronie zawsze, także wtedy, gdy w tej turze użyła już wszystkich baterii.
        en: A base may always fire defensively, even when it has used all of its batteries this turn.
    - rule: ostrzal-w-obronie
      text:
        pl: Podstawka, która w tej turze użyła już wszystkich baterii, nie strzela w obronie.
        en: A base that has used all of its batteries this turn may not fire defensively.
  note:
    pl: >-
      Oba zdania stoją w jednym akapicie. Jedno z nich niemal na pewno było skreślone, ale nasza kopia nie pokazuje które.
      Sprawdźcie w kolorowym oryginale erraty albo ustalcie to przed bitwą.
    en: >-
      Both sentences stand in one paragraph. One was almost certainly struck out, but our copy does not show which.
      Check the original errata in colour, or agree on it before the battle.
