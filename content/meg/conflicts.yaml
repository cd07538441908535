- id: przekazywanie-kart
  title:
    pl: Komu i ile kart przekazuje głównodowodzący
    en: Who may be passed cards, and how many
  readings:
    - rule: faza-kart
      text:
        pl: Według kroku 1.3 karty może dostać każdy żywy dowódca profesjonalny na polu bitwy. O zasięgu ani limicie nie ma tam mowy.
        en: By step 1.3, any living professional general on the field may be passed cards. It mentions neither a range nor a limit.
    - rule: rodzaje-dowodcow
      text:
        pl: Według tabeli dowódców odbiorca musi być w zasięgu dowodzenia, a głównodowodzący z własnymi oddziałami daje każdemu tylko jedną kartę.
        en: By the table of generals, the receiver must be in command range, and a commander-in-chief with troops of his own gives each only one card.
  note:
    pl: Krok sekwencji może być tylko skrótem tego, co tabela podaje dokładniej.
    en: The step may be no more than a summary of what the table gives in full.

- id: moment-testu-dowodcy
  title:
    pl: Kiedy dowódca przechodzi swój test ZaP
    en: When a general takes his own KaB test
  readings:
    - rule: test-zap-dowodcy
      text:
        pl: Według tabeli testów rzuca się natychmiast po utracie podstawki albo rozbiciu ToB.
        en: By the table of tests, you roll as soon as the base is lost or the TuG breaks.
    - rule: faza-walki
      text:
        pl: Według sekwencji tury testy dowódców należą do wyników walki wręcz, czyli do kroku 5.3.
        en: By the turn sequence, generals' tests are among the outcomes of melee, in step 5.3.
  note:
    pl: Od tego zależy, czy dowódca może zginąć przed rozegraniem pozostałych starć. Sprawdźcie w podręczniku albo ustalcie to przed bitwą.
    en: This decides whether a general can die before the remaining fights are rolled. Check the rulebook, or agree before the battle.

- id: krawedz-stolu
  title:
    pl: Który ToB testuje na krawędzi stołu
    en: Which TuGs test at the table edge
  readings:
    - rule: ucieczka-i-harc
      text:
        pl: Według zasad ucieczki i harcu na krawędzi staje i testuje ToB w formacji HoB. O innych ToB nie ma tam mowy.
        en: By the rules for running away and skirmishing, a TuG in SuG formation halts at the edge and tests. Other TuGs go unmentioned.
    - rule: test-zap-powody
      text:
        pl: Według tabeli testów ZaP testuje każdy ToB, który po uniku stanął na krawędzi, niezależnie od formacji.
        en: By the table of KaB tests, any TuG that halts at the edge after evading tests, whatever its formation.
  note:
    pl: ToB w formacji HoB testuje według obu zapisów. Dla pozostałych sprawdźcie w podręczniku albo ustalcie to przed bitwą.
    en: A TuG in SuG formation tests on either reading. For the rest, check the rulebook or agree before the battle.

- id: skret-po-uniku
  title:
    pl: Skręt po ucieczce lub harcu
    en: Wheeling after running away or skirmishing
  readings:
    - rule: ucieczka-i-harc
      text:
        pl: Według zasad ucieczki i harcu późniejszy ruch ma najwyżej 2 SP i nie może zawierać skrętu.
        en: By the rules for running away and skirmishing, the later move is 2 BW at most and may not include a wheel.
    - rule: obroty
      text:
        pl: Opis obrotu o 180° z ruchem pozwala na 1 skręt, a dla oddziału po uniku powtarza tylko granicę 2 SP.
        en: The order to turn 180° and move allows 1 wheel, and for a unit that has evaded repeats only the 2 BW limit.
  note:
    pl: Ruch bez skrętu jest zgodny z oboma zapisami.
    en: A move without a wheel satisfies both readings.

- id: rusznice-i-armaty
  title:
    pl: Test ZaP za szarżę na rusznice lub armaty
    en: The KaB test for charging handguns or cannon
  readings:
    - rule: rusznice-i-armaty
      text:
        pl: Według zasad ostrzału szarżujący testuje raz na każdy strzelający model.
        en: By the shooting rules, the charger tests once for each model that shoots.
    - rule: test-zap-powody
      text:
        pl: Tabela powodów testu ZaP takiej szarży nie wymienia, więc nie podaje też, kiedy testować.
        en: The table of causes of KaB tests does not list such a charge, so it gives no time for the test either.
  note:
    pl: Tabela nie zaznacza, że jest pełna, więc może to być zwykłe pominięcie. Sprawdźcie w podręczniku albo ustalcie to przed bitwą.
    en: The table does not claim to be complete, so this may be a mere omission. Check the rulebook, or agree before the battle.
