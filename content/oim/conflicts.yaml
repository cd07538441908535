- id: przyklad-punktacji
  title:
    pl: Wynik przykładu punktacji w Zgrupowaniu
    en: The result of the Zgrupowanie scoring example
  readings:
    - rule: zgrupowanie-przyklad-punktacji
      text:
        pl: >-
          Książka drukuje 9:7, bo za straty wroga daje Michałowi 5 VP. Dolicza mu osobny 1 VP za to,
          że połowa armii Baśki jest za progiem ucieczki, choć dostał już punkt za połowę armii
          za tym progiem lub w stanie oznaczonym ikoną.
        en: >-
          The book prints 9:7 because it gives Michał 5 VP for enemy losses. It adds a separate 1 VP
          for half of Baśka's army being past the flight threshold, although he has already scored
          for half the army being past that threshold or in the state shown by the icon.
    - rule: zgrupowanie-punkty-za-straty-wroga
      text:
        pl: >-
          Zasady dają 8:7, bo takiego osobnego warunku w nich nie ma. Za straty wroga Michałowi należą się
          4 VP: 3 za jednostki za progiem ucieczki i 1 za połowę armii.
        en: >-
          The rules give 8:7 because they have no such separate condition. Michał is due 4 VP for enemy
          losses: 3 for units past the flight threshold and 1 for half the army.
  note:
    pl: >-
      Michał wygrywa w obu wersjach. Ze źródła nie wynika, czy myli się przykład, czy na liście warunków
      brakuje pozycji. My liczymy według listy; ustalcie to przed bitwą.
    en: >-
      Michał wins either way. The source does not show whether the example is wrong or the list of
      conditions lacks an entry. We score by the list; agree on it before the battle.
