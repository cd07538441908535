kind: calculator
title: { pl: Koszt i profil brygady, en: Brigade cost and profile }
summary:
  pl: Piechota, kawaleria, artyleria i jednostki specjalne obu armii, z ulepszeniami.
  en: Infantry, cavalry, artillery and special units of both armies, with their upgrades.
aliases:
  pl: [cena, kosztuje, ulepszenia, statystyki, artyleria, piechota, kawaleria]
  en: [price, points, upgrades, stats, artillery, infantry, cavalry]
order: 20
totals:
  - { id: koszt, label: { pl: Koszt $, en: Cost $ }, unit: $ }
  - { id: ruch, label: { pl: Ruch, en: Move } }
  - { id: wb, label: WB, shown: used }
  - { id: so, label: SO, shown: used }
  - { id: m, label: M }
  - { id: zw, label: ZW }
  - { id: wb-ogien, label: { pl: WB w ogniu, en: Firefight WB }, shown: used }
  - { id: m-ogien, label: { pl: M w ogniu, en: Firefight M }, shown: used }
  - { id: element, label: { pl: Element, en: Element }, unit: { pl: $ za element, en: $ an element }, shown: lines }
doubts:
  - id: berdan-elita
    rule: unia-jednostki-specjalne
    quote: czy cecha „elita” od strzelców Berdana
    readings:
      - { id: bez-premii, label: { pl: sama cecha „elita”, en: the elite trait alone } }
      - { id: z-premia, label: { pl: z premią elity, en: with the elite bonus } }
entries:
  - choice: armia
    label: { pl: Armia, en: Army }
    options:
      - { id: konfederacja, label: { pl: Konfederacja, en: Confederacy } }
      - { id: unia, label: { pl: Unia, en: Union } }
  - choice: rodzaj
    label: { pl: Lista, en: List }
    options:
      - { id: brygada, label: { pl: Brygady, en: Brigades } }
      - { id: specjalna, label: { pl: Specjalne, en: Special } }
      - { id: artyleria, label: { pl: Artyleria, en: Artillery } }

  - when: { armia: konfederacja, rodzaj: brygada }
    rule: konfederacja-piechota-i-kawaleria
    entries:
      - choice: jednostka
        quote: &jednostka Jednostka | Ruch
        options:
          - { id: piechota, quote: Piechota Konfederacji | 9 | 5 | 4 | 4 | 100$, set: { ruch: 9, wb: 5, m: 4, zw: 4, koszt: 100 } }
          - &milicja { id: milicja, quote: Milicja stanowa | 9 | 3 | 3 | 3 | 75$, set: { ruch: 9, wb: 3, m: 3, zw: 3, koszt: 75 } }
          - &zuawi { id: zuawi, quote: Żuawi | 9 | 6 | 3 | 4 | 110$, set: { ruch: 9, wb: 6, m: 3, zw: 4, koszt: 110 } }
          - { id: kawaleria, quote: Kawaleria Konfederacji | 15 | 4 | 4 | 4 | 120$, set: { ruch: 15, wb: 4, m: 4, zw: 4, koszt: 120 } }
      - { say: note, when: { jednostka: kawaleria }, quote: walcząc konno z kawalerią Unii }
      - &ulepszenia
        entries:
          - choice: jakosc
            label: { pl: Jakość, en: Quality }
            initial: zwykla
            options:
              - { id: rekruci, quote: Rekruci | -1 WB -1 M | -10$, add: { wb: -1, m: -1, koszt: -10 } }
              - { id: zwykla, label: { pl: Zwykła, en: Regular } }
              - { id: weterani, quote: Weterani | +1 WB +1 M | +20$, add: { wb: 1, m: 1, koszt: 20 } }
              - { id: elita, quote: Elita | +2 WB +2 M | +40$, add: { wb: 2, m: 2, koszt: 40 } }
          - choice: liczebnosc
            label: { pl: Liczebność, en: Size }
            initial: typowa
            options:
              - { id: oslabiona, quote: Osłabiona | -1 ZW | -10$, add: { zw: -1, koszt: -10 } }
              - { id: typowa, label: { pl: Typowa, en: Typical } }
              - { id: wzmocniona, quote: Wzmocniona | +1 ZW | +20$, add: { zw: 1, koszt: 20 } }
              - { id: ogromna, quote: Ogromna | +2 ZW | +40$, add: { zw: 2, koszt: 40 } }
          - { flag: z-regimentem, when: { jednostka: [piechota, zuawi] } }
          - { say: note, when: { jednostka: kawaleria }, quote: Po spieszeniu kawaleria }
          - say: illegal
            when: { jednostka: milicja, jakosc: [weterani, elita] }
            quote: tylko rekrutów
            label: { pl: Milicja nie może być weteranami ani elitą., en: Militia cannot be veterans or elite. }
      - &regiment
        toggle: regiment
        when: { z-regimentem: true }
        quote: Regiment lekkiej piechoty | +1 ZW … | +25$
        add: { zw: 1, koszt: 25 }
      - &bron
        choice: bron
        label: { pl: Broń, en: Weapons }
        options:
          - { id: mieszana, label: { pl: Mieszana, en: Mixed } }
          - id: gladkolufowa
            label: { pl: Gładkolufowa, en: Smoothbore }
            quote: gładkolufowe | -1 WB w walce ogniowej | -10$
            set: { wb-ogien: wb }
            add: { wb-ogien: -1, koszt: -10 }
          - id: gwintowana
            label: { pl: Gwintowana, en: Rifled }
            quote: gwintowane | +1 WB w walce ogniowej | +15$
            set: { wb-ogien: wb }
            add: { wb-ogien: 1, koszt: 15 }
          - id: odtylcowa
            label: { pl: Odtylcowa (od 1866), en: Breech-loading (from 1866) }
            rule: karabiny-odtylcowe
            quote: Od 1866 roku … +2 WB i +1 M
            set: { wb-ogien: wb, m-ogien: m }
            add: { wb-ogien: 2, m-ogien: 1 }
      - &bron-milicji
        say: illegal
        when: { jednostka: milicja, bron: gladkolufowa }
        quote: Milicja może kupić tylko karabiny gwintowane

  - when: { armia: unia, rodzaj: brygada }
    rule: unia-piechota-i-kawaleria
    entries:
      - choice: jednostka
        quote: *jednostka
        options:
          - { id: piechota, quote: Piechota Unii | 9 | 5 | 4 | 4 | 100$, set: { ruch: 9, wb: 5, m: 4, zw: 4, koszt: 100 } }
          - *milicja
          - *zuawi
          - { id: kawaleria, quote: Kawaleria Unii | 15 | 4 | 3 | 4 | 120$, set: { ruch: 15, wb: 4, m: 3, zw: 4, koszt: 120 } }
      - *ulepszenia
      - *regiment
      - &berdan
        when: { z-regimentem: true }
        rule: unia-jednostki-specjalne
        entries:
          - toggle: berdan
            label: { pl: Strzelcy Berdana, en: Berdan’s sharpshooters }
            quote: regiment lekkiej piechoty za 50$
            add: { koszt: 50 }
          - when: { berdan: true }
            entries:
              - { quote: Brygada zyskuje +1 ZW, add: { zw: 1 } }
              - when: { berdan-elita: z-premia, rodzaj: brygada, not: { jakosc: elita } }
                rule: unia-piechota-i-kawaleria
                quote: Elita | +2 WB +2 M
                add: { wb: 2, m: 2 }
              - { say: note, quote: Zajmują miejsce w limicie }
              - say: note
                when: { any: [{ regiment: true }, { jakosc: [rekruci, weterani] }, { liczebnosc: [wzmocniona, ogromna] }] }
                label:
                  pl: Źródło nie mówi, czy strzelców Berdana wolno łączyć z drugim regimentem, inną jakością albo liczebnością zakazaną elicie. Tu wszystko się sumuje.
                  en: The source does not say whether Berdan’s go with a second regiment, another quality or a size barred to elite. Here they all add up.
      - *bron
      - *bron-milicji

  - when: { rodzaj: brygada }
    rule: liczebnosc-weteranow-i-elity
    entries:
      - say: illegal
        when: { jakosc: [weterani, elita], liczebnosc: [wzmocniona, ogromna] }
        quote: może być najwyżej typowa
        label: { pl: Weterani i elita mogą być najwyżej typowi., en: Veterans and elite may be no larger than typical. }
      - say: note
        rule: uzbrojenie-brygad
        label:
          pl: Przyjmujemy jedną jakość, jedną liczebność i jedną broń na brygadę.
          en: We assume one quality, one size and one weapon for a brigade.

  - when: { armia: konfederacja, rodzaj: specjalna }
    rule: konfederacja-jednostki-specjalne
    entries:
      - choice: specjalna
        quote: *jednostka
        options:
          - { id: stonewall, quote: Stonewall Brigade | 9 | 7 | 6 | 4 | 150$, set: { ruch: 9, wb: 7, m: 6, zw: 4, koszt: 150 } }
          - { id: texas, quote: Texas Brigade | 12 | 6 | 5 | 5 | 150$, set: { ruch: 12, wb: 6, m: 5, zw: 5, koszt: 150 } }
          - { id: alabama, quote: Alabama Brigade | 9 | 6 | 5 | 4 | 125$, set: { ruch: 9, wb: 6, m: 5, zw: 4, koszt: 125 } }
          - { id: louisiana, quote: Tigers Brigade | 9 | 5 | 5 | 5 | 125$, set: { ruch: 9, wb: 5, m: 5, zw: 5, koszt: 125 } }
          - { id: virginia, quote: Turner Ashby | 15 | 6 | 5 | 4 | 160$, set: { ruch: 15, wb: 6, m: 5, zw: 4, koszt: 160 } }
      - { flag: z-regimentem, when: { specjalna: [stonewall, alabama] }, quote: tylko Stonewall Brigade i Alabama Brigade }
      - *regiment
      - *bron
      - { say: note, when: { specjalna: alabama }, quote: zwykła piechota ze statusem elity }
      - { say: note, when: { specjalna: louisiana }, quote: zwykła piechota z regimentem }
      - &zdolnosci { say: note, label: { pl: Zdolności specjalnych ten profil nie obejmuje., en: This profile leaves out special abilities. } }
      - &profile { say: note, quote: profile uwzględniają już status elity }

  - when: { armia: unia, rodzaj: specjalna }
    rule: unia-jednostki-specjalne
    entries:
      - choice: specjalna
        quote: *jednostka
        options:
          - { id: iron, quote: Iron Brigade | 9 | 7 | 6 | 4 | 150$, set: { ruch: 9, wb: 7, m: 6, zw: 4, koszt: 150 } }
          - { id: irish, quote: Irish Brigade | 9 | 6 | 5 | 5 | 125$, set: { ruch: 9, wb: 6, m: 5, zw: 5, koszt: 125 } }
          - { id: vincent, quote: Vincent’s Brigade | 9 | 6 | 5 | 4 | 125$, set: { ruch: 9, wb: 6, m: 5, zw: 4, koszt: 125 } }
          - { id: wolverines, quote: Custer’s Brigade | 15 | 6 | 5 | 4 | 160$, set: { ruch: 15, wb: 6, m: 5, zw: 4, koszt: 160 } }
      - { flag: z-regimentem, when: { specjalna: [iron, irish, vincent] }, quote: Wolverines mogą kupić tylko karabinki }
      - *regiment
      - *berdan
      - *bron
      - *zdolnosci
      - *profile

  - when: { armia: konfederacja, rodzaj: artyleria }
    rule: konfederacja-artyleria
    entries:
      - choice: armaty
        quote: &armaty Artyleria | Ruch
        options:
          - { id: dalekie, quote: Dalekodystansowa | 6 | 1 | 2 | 1 | 50$, set: { ruch: 6, so: 1, m: 2, zw: 1, element: 50 } }
          - { id: srednie, quote: Średniodystansowa | 6 | 1 | 2 | 1 | 40$, set: { ruch: 6, so: 1, m: 2, zw: 1, element: 40 } }
          - &krotkie { id: krotkie, quote: Krótkodystansowa | 6 | 1 | 2 | 1 | 30$, set: { ruch: 6, so: 1, m: 2, zw: 1, element: 30 } }
      - &podstawka
        entries:
          - { count: elementy, label: &elementy { pl: Elementy na podstawce, en: Elements on the base }, range: [1, 20] }
          - { toggle: konna, quote: Artyleria konna | Ruch 12 | +30$, set: { ruch: 12 }, add: { element: 30 } }
          - { label: *elementy, quote: koszt dotyczy jednego elementu, per: elementy, add: { koszt: element } }
          - { toggle: weterani, label: { pl: Weterani, en: Veterans } }
          - say: note
            label:
              pl: Przyjmujemy, że za weteranów płaci się raz za podstawkę. Źródło nie mówi, ile elementów może ona mieć.
              en: We assume that veterans are paid for once per base. The source does not say how many elements a base may hold.
          - { say: note, when: { armaty: krotkie }, quote: Armaty krótkodystansowe mają własny limit }
      - { when: { weterani: true, armaty: dalekie }, quote: dalekodystansowa | +1 M | +50$, add: { m: 1, koszt: 50 } }
      - { when: { weterani: true, armaty: srednie }, quote: średniodystansowa | +1 M | +40$, add: { m: 1, koszt: 40 } }
      - { when: { weterani: true, armaty: krotkie }, quote: krótkodystansowa | +1 M | +40$, add: { m: 1, koszt: 40 } }
      - { say: note, when: { weterani: true, armaty: krotkie }, quote: pomyłka w druku }

  - when: { armia: unia, rodzaj: artyleria }
    rule: unia-artyleria
    entries:
      - choice: armaty
        quote: *armaty
        options:
          - { id: dalekie, quote: Dalekodystansowa | 6 | 1 | 2 | 1 | 40$, set: { ruch: 6, so: 1, m: 2, zw: 1, element: 40 } }
          - { id: srednie, quote: Średniodystansowa | 6 | 1 | 2 | 1 | 30$, set: { ruch: 6, so: 1, m: 2, zw: 1, element: 30 } }
          - *krotkie
      - *podstawka
      - { when: { weterani: true, armaty: dalekie }, quote: dalekodystansowa | +1 M | +40$, add: { m: 1, koszt: 40 } }
      - { when: { weterani: true, armaty: srednie }, quote: średniodystansowa | +1 M | +30$, add: { m: 1, koszt: 30 } }
      - { when: { weterani: true, armaty: krotkie }, quote: krótkodystansowa | +1 M | +30$, add: { m: 1, koszt: 30 } }
