- id: przekazywanie-kart
  title:
    pl: Komu i ile kart przekazuje głównodowodzący
    en: Who may be passed cards, and how many
  readings:
    - id: kazdemu
      rule: faza-kart
      short:
        pl: bez zasięgu i limitu kart
        en: with no range or card limit
      text:
        pl: Karty może dostać każdy żywy dowódca profesjonalny na polu bitwy, bez względu na zasięg i bez limitu.
        en: Any living professional general on the field may be passed cards, at any range and with no limit.
    - id: w-zasiegu
      rule: rodzaje-dowodcow
      short:
        pl: żywym dowódcom profesjonalnym w zasięgu dowodzenia, z limitem kart
        en: living professional generals in command range, within the card limit
      text:
        pl: Odbiorca kart musi być w zasięgu dowodzenia, a głównodowodzący z własnymi oddziałami daje każdemu tylko jedną.
        en: Whoever is passed cards must be in command range, and a commander-in-chief with troops of his own gives each only one.
  note:
    pl: Krok 1.3 nie wspomina o zasięgu ani limicie, ale może być tylko skrótem tego, co podaje tabela dowódców.
    en: Step 1.3 mentions neither range nor limit, but may be no more than a summary of the table of generals.

- id: moment-testu-dowodcy
  title:
    pl: Kiedy dowódca przechodzi swój test ZaP
    en: When a general takes his own KaB test
  readings:
    - id: natychmiast
      rule: test-zap-dowodcy
      short:
        pl: natychmiast
        en: at once
      text:
        pl: Dowódca przechodzi test ZaP natychmiast po utracie podstawki albo rozbiciu ToB.
        en: A general takes his KaB test as soon as the base is lost or the TuG breaks.
    - id: w-kroku
      rule: faza-walki
      short:
        pl: w kroku 5.3
        en: in step 5.3
      text:
        pl: Dowódca przechodzi test ZaP w kroku 5.3, wśród wyników walki wręcz.
        en: A general takes his KaB test in step 5.3, among the outcomes of melee.
  note:
    pl: Od tego zależy, czy dowódca może zginąć przed rozegraniem pozostałych starć. Sprawdźcie w podręczniku albo ustalcie to przed bitwą.
    en: This decides whether a general can die before the remaining fights are rolled. Check the rulebook, or agree before the battle.

- id: krawedz-stolu
  title:
    pl: Który ToB testuje na krawędzi stołu
    en: Which TuGs test at the table edge
  readings:
    - id: harcowniczy
      rule: ucieczka-i-harc
      short:
        pl: tylko ToB w formacji HoB
        en: only a TuG in SuG formation
      text:
        pl: Na krawędzi stołu testuje tylko ToB w formacji HoB.
        en: Only a TuG in SuG formation tests at the table edge.
    - id: kazdy
      rule: test-zap-powody
      short:
        pl: każdy ToB
        en: any TuG
      text:
        pl: Testuje każdy ToB, który po uniku stanął na krawędzi stołu, niezależnie od formacji.
        en: Any TuG that halts at the table edge after evading tests, whatever its formation.
  note:
    pl: ToB w formacji HoB testuje według obu zapisów. Dla pozostałych sprawdźcie w podręczniku albo ustalcie to przed bitwą.
    en: A TuG in SuG formation tests on either reading. For the rest, check the rulebook or agree before the battle.

- id: skret-po-uniku
  title:
    pl: Skręt po ucieczce lub harcu
    en: Wheeling after running away or skirmishing
  readings:
    - id: bez-skretu
      rule: ucieczka-i-harc
      short:
        pl: bez skrętów
        en: with no wheels
      text:
        pl: Ruch po ucieczce lub harcu ma najwyżej 2 SP i nie może zawierać skrętu.
        en: A move after running away or skirmishing is 2 BW at most and may not include a wheel.
    - id: ze-skretem
      rule: obroty
      short:
        pl: 1 skręt przy obrocie o 180° z ruchem
        en: 1 wheel with a 180° turn and move
      text:
        pl: Obrót o 180° z ruchem pozwala na 1 skręt także po ucieczce lub harcu, w granicy 2 SP.
        en: A 180° turn and move allows 1 wheel after running away or skirmishing too, within the 2 BW limit.
  note:
    pl: Ruch bez skrętu jest zgodny z oboma zapisami.
    en: A move without a wheel satisfies both readings.

- id: rusznice-i-armaty
  title:
    pl: Test ZaP za szarżę na rusznice lub armaty
    en: The KaB test for charging handguns or cannon
  readings:
    - id: test
      rule: rusznice-i-armaty
      short:
        pl: test na każdy strzelający model
        en: a test for each model that shoots
      text:
        pl: Szarżujący na rusznice lub armaty testuje raz na każdy strzelający model.
        en: Whoever charges handguns or cannon tests once for each model that shoots.
    - id: bez-testu
      rule: test-zap-powody
      short:
        pl: bez testu
        en: no test
      text:
        pl: Szarża na rusznice lub armaty nie wywołuje testu, bo tabela powodów jej nie wymienia.
        en: Charging handguns or cannon causes no test, since the table of causes does not list it.
  note:
    pl: Tabela nie zaznacza, że jest pełna, więc może to być zwykłe pominięcie. Sprawdźcie w podręczniku albo ustalcie to przed bitwą.
    en: The table does not claim to be complete, so this may be a mere omission. Check the rulebook, or agree before the battle.
