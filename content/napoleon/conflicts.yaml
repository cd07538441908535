- id: ostrzal-po-wystrzelaniu
  title:
    pl: Ostrzał w obronie, gdy wszystkie baterie już strzelały
    en: Defensive fire when every battery has already fired
  readings:
    - id: zawsze
      rule: ostrzal-w-obronie
      short:
        pl: zawsze, także po użyciu wszystkich baterii
        en: always, even with every battery used
      text:
        pl: Podstawka strzela w obronie zawsze, także wtedy, gdy w tej turze użyła już wszystkich baterii.
        en: A base may always fire defensively, even when it has used all of its batteries this turn.
    - id: nie-strzela
      rule: ostrzal-w-obronie
      short:
        pl: nie po użyciu wszystkich baterii
        en: not once every battery is used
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
    - id: wraca
      rule: odzyskiwanie-zwartosci
      short:
        pl: pierwszy poziom też wraca
        en: the first level returns too
      text:
        pl: Sukcesy mogą podnieść zwartość aż do wartości bazowej, z pierwszym straconym poziomem włącznie.
        en: Successes can raise cohesion all the way to its base value, the first level lost included.
    - id: przepada
      rule: odzyskiwanie-zwartosci
      short:
        pl: bez pierwszego straconego poziomu, poza artylerią z 1 baterii
        en: less the first level lost, except for artillery of 1 battery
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
    - id: co-najmniej
      rule: zalamanie-morale-armii
      short:
        pl: 3 lub więcej poziomów
        en: 3 or more levels
      text:
        pl: Armię załamuje strata 3 lub więcej poziomów morale w 1 turze.
        en: An army collapses on losing 3 or more levels of morale in 1 turn.
    - id: rowno
      rule: koniec-bitwy
      short:
        pl: dokładnie 3 poziomy
        en: exactly 3 levels
      text:
        pl: Armię załamuje strata dokładnie 3 poziomów morale w 1 turze, bo tylko taką wymienia lista warunków końca bitwy.
        en: An army collapses on losing exactly 3 levels of morale in 1 turn, the only loss that the list of ways to end the battle names.
  note:
    pl: Strata 3 poziomów kończy bitwę w obu odczytaniach. Przyjmujemy, że większa także.
    en: A loss of 3 levels ends the battle on both readings. We take it that a greater one does too.
