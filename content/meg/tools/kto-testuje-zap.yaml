kind: calculator
title: { pl: Kto przechodzi test ZaP, en: Who takes a KaB test }
summary:
  pl: Czy oddział testuje, ile razy i kiedy.
  en: Whether a unit tests, how often and when.
aliases:
  pl: [zabij podstawkę, kto testuje, śmierć dowódcy]
  en: [kill a base, general killed]
order: 20
doubts:
  - id: krawedz
    conflict: krawedz-stolu
    readings:
      - { id: kazdy, label: { pl: testuje każdy ToB, en: any TuG tests } }
      - { id: harcowniczy, label: { pl: tylko ToB w formacji HoB, en: only a TuG in SuG formation } }
  - id: rusznice
    conflict: rusznice-i-armaty
    assumed: test
    readings:
      - { id: test, label: { pl: szarżujący testuje, en: the charger tests } }
      - { id: bez-testu, label: { pl: szarżujący nie testuje, en: the charger does not test } }
rule: test-zap-powody
entries:
  - choice: zdarzenie
    label: { pl: Co się stało, en: What happened }
    options:
      - { id: rozbicie, label: { pl: Rozbity lub zniszczony ToB, en: TuG broken or destroyed } }
      - { id: dowodca, label: { pl: Zginął dowódca, en: General killed } }
      - { id: przedarcie, label: { pl: Przedarcie się, en: Burst through } }
      - { id: oderwanie, label: { pl: Oderwanie z ZaP, en: Break-off marked KaB } }
      - { id: krawedz, label: { pl: ToB na krawędzi stołu, en: TuG at the table edge } }
      - { id: zepchniecie, label: { pl: Zepchnięty HoB, en: SuG pushed back } }
      - { id: oboz, label: { pl: Splądrowany obóz, en: Camp sacked } }
      - { id: odejscie, label: { pl: Dowódca opuszcza walkę, en: General leaves combat } }
      - { id: rusznice, label: { pl: Szarża na rusznice lub armaty, en: Charging handguns or cannon } }
  - count: odleglosc
    when: { zdarzenie: [rozbicie, dowodca] }
    label: { pl: "Odległość oddziału w SP, zaokrąglona w górę", en: "The unit's distance in BW, rounded up" }
    initial: 1

  - when: { zdarzenie: rozbicie }
    entries:
      - say: verdict
        when: { odleglosc: { atMost: 3 } }
        quote: &rozbicie rozbity lub zniszczony | każdy OB w promieniu 3 SP
        label: { pl: "Jeden test, w wyznaczonym kroku", en: "One test, in the set step" }
      - { say: verdict, when: { odleglosc: { above: 3 } }, quote: *rozbicie, label: &bez { pl: Bez testu, en: No test } }
      - { say: note, quote: *rozbicie, columns: [1, 2, 3] }
      - { say: note, quote: tej samej strony }

  - when: { zdarzenie: dowodca }
    entries:
      - { toggle: podlega, label: { pl: Oddział jest w jego linii dowodzenia, en: The unit is in his line of command }, initial: true }
      - { toggle: legendarny, label: { pl: Dowódca był legendarny, en: The general was legendary } }
      - flag: w-zasiegu
        when: { podlega: true, any: [{ odleglosc: { atMost: 2 } }, { legendarny: true, odleglosc: { atMost: 6 } }] }
        quote: &dowodca w promieniu 2 SP a po śmierci legendarnego 6 SP
      - { say: verdict, when: { w-zasiegu: true }, quote: *dowodca, label: &jeden { pl: "Jeden test, natychmiast", en: "One test, at once" } }
      - { say: verdict, when: { w-zasiegu: false }, quote: *dowodca, label: *bez }
      - { say: note, quote: *dowodca, columns: [1, 2] }

  - when: { zdarzenie: przedarcie }
    entries:
      - { count: kolumny, label: { pl: "Kolumny, które przeszły przez oddział", en: Files that passed through the unit }, range: [1, 20] }
      - { say: verdict, when: { kolumny: { atMost: 3 } }, quote: &przedarcie się przedarto 2 testy … więcej niż 3 kolumny, label: *jeden }
      - { say: verdict, when: { kolumny: { above: 3 } }, quote: *przedarcie, label: &dwa { pl: "2 testy, natychmiast", en: "2 tests, at once" } }
      - { say: note, quote: *przedarcie, columns: [1, 2] }

  - when: { zdarzenie: oderwanie }
    entries:
      - { count: kolumny, label: { pl: Kolumny odrywającego się oddziału, en: Files of the unit breaking off }, range: [1, 20] }
      - { say: verdict, when: { kolumny: { atMost: 3 } }, quote: &oderwanie 2 testy gdy ma więcej niż 3 kolumny, label: *jeden }
      - { say: verdict, when: { kolumny: { above: 3 } }, quote: *oderwanie, label: *dwa }
      - say: gap
        gaps: [oderwania-z-testem]
        rule: oderwanie
        label:
          pl: Z naszej kopii nie da się odczytać, które oderwania są oznaczone skrótem ZaP.
          en: Our copy does not show which break-offs are marked KaB.

  - when: { zdarzenie: krawedz }
    entries:
      - { toggle: szyk, label: { pl: ToB jest w formacji HoB, en: The TuG is in SuG formation } }
      - { say: verdict, when: { any: [{ szyk: true }, { krawedz: kazdy }] }, quote: &krawedz na krawędzi stołu, label: *jeden }
      - { say: verdict, when: { szyk: false, krawedz: harcowniczy }, rule: ucieczka-i-harc, label: *bez }
      - { say: note, quote: *krawedz, columns: [1, 2] }

  - when: { zdarzenie: zepchniecie }
    entries:
      - { toggle: daleko, label: { pl: O więcej niż swój zwykły ruch, en: Further than its normal move }, initial: true }
      - { say: verdict, when: { daleko: true }, quote: &zepchniecie zepchnięty o więcej niż, label: *jeden }
      - { say: verdict, when: { daleko: false }, quote: *zepchniecie, label: *bez }

  - when: { zdarzenie: oboz }
    entries:
      - { count: podstawki, label: { pl: Podstawki testującego oddziału, en: Bases in the testing unit }, range: [1, 40], initial: 6 }
      - say: verdict
        when: { podstawki: { atMost: 8 } }
        quote: &oboz 2 testy gdy OB ma ponad 8 podstawek | 6.3
        label: { pl: "Jeden test, w kroku 6.3", en: "One test, in step 6.3" }
      - { say: verdict, when: { podstawki: { above: 8 } }, quote: *oboz, label: { pl: "2 testy, w kroku 6.3", en: "2 tests, in step 6.3" } }
      - { say: gap, quote: *oboz, columns: [1, 2] }

  - say: verdict
    when: { zdarzenie: odejscie }
    quote: opuszcza walkę | źródło nie wskazuje OB
    label: { pl: "Test natychmiast, ale źródło nie mówi czyj", en: "A test at once, but the source does not say whose" }
  - say: verdict
    when: { zdarzenie: rusznice, rusznice: test }
    rule: rusznice-i-armaty
    quote: po jednym teście ZaP na każdy model
    label: { pl: Szarżujący testuje raz na każdy strzelający model, en: The charger tests once for each model that shoots }
  - { say: note, when: { zdarzenie: rusznice, rusznice: test }, quote: tabela źródła jej nie wymienia }
  - { say: verdict, when: { zdarzenie: rusznice, rusznice: bez-testu }, quote: tabela źródła jej nie wymienia, label: *bez }
  - { say: note, rule: test-zap-rzut, label: { pl: Kość i skutki testu podaje osobna zasada., en: Another rule gives the die and its effects. } }
