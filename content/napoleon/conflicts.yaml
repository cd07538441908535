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

- id: pierwszy-poziom-zwartosci
  title:
    pl: Czy zwartość wraca do wartości bazowej
    en: Whether cohesion returns to its base value
  readings:
    - rule: odzyskiwanie-zwartosci
      text:
        pl: Sukcesy mogą podnieść zwartość aż do wartości bazowej.
        en: Successes can raise cohesion all the way to its base value.
    - rule: odzyskiwanie-zwartosci
      text:
        pl: Pierwszy stracony poziom nie wraca, chyba że to podstawka artylerii z 1 baterii.
        en: The first level lost does not return, except to an artillery base of 1 battery.
  note:
    pl: Czytamy drugi zapis jako ograniczenie pierwszego, choć jeden z nich mógł być skreślony.
    en: We read the second passage as a limit on the first, though one of them may have been struck out.

- id: spadek-morale
  title:
    pl: Jaki spadek morale załamuje armię
    en: How great a fall in morale collapses an army
  readings:
    - rule: zalamanie-morale-armii
      text:
        pl: Armię załamuje strata 3 lub więcej poziomów morale w 1 turze.
        en: An army collapses on losing 3 or more levels of morale in 1 turn.
    - rule: koniec-bitwy
      text:
        pl: Lista warunków końca bitwy wymienia stratę 3 poziomów, a o większej milczy.
        en: The list of ways to end the battle names a loss of 3 levels, and is silent on a greater one.
  note:
    pl: Strata 3 poziomów kończy bitwę w obu odczytaniach. Przyjmujemy, że większa także.
    en: A loss of 3 levels ends the battle on both readings. We take it that a greater one does too.
