- id: przyklad-punktacji
  title:
    pl: Wynik przykładu punktacji w Zgrupowaniu
    en: The result of the Zgrupowanie scoring example
  readings:
    - id: przyklad
      rule: zgrupowanie-przyklad-punktacji
      short:
        pl: osobny 1 VP za połowę armii wroga za progiem ucieczki
        en: a separate 1 VP for half the enemy army past the flight threshold
      text:
        pl: Za połowę armii wroga za progiem ucieczki należy się osobny 1 VP, obok punktu za połowę armii za tym progiem lub w stanie oznaczonym ikoną. Tak liczy przykład, który daje Michałowi 5 VP za straty wroga i wynik 9:7.
        en: Half the enemy army past the flight threshold scores a separate 1 VP, beside the point for half the army past that threshold or in the state shown by the icon. The example scores so, giving Michał 5 VP for enemy losses and a result of 9:7.
    - id: zasady
      rule: zgrupowanie-punkty-za-straty-wroga
      short:
        pl: punkty tylko według listy warunków
        en: points by the list of conditions only
      text:
        pl: Za połowę armii wroga za progiem ucieczki nie ma osobnego punktu. W przykładzie Michałowi należą się więc 4 VP za straty wroga (3 za jednostki i 1 za połowę armii), a wynik to 8:7.
        en: Half the enemy army past the flight threshold scores no separate point. So in the example Michał is due 4 VP for enemy losses (3 for units and 1 for half the army), and the result is 8:7.
  note:
    pl: >-
      Michał wygrywa w obu wersjach. Ze źródła nie wynika, czy myli się przykład, czy na liście warunków
      brakuje pozycji. My liczymy według listy; ustalcie to przed bitwą.
    en: >-
      Michał wins either way. The source does not show whether the example is wrong or the list of
      conditions lacks an entry. We score by the list; agree on it before the battle.
