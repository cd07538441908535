kind: roster
title: { pl: Rozpiska armii, en: Army roster }
summary:
  pl: Złóż armię Konfederacji lub Unii, sprawdź limity z erraty, wydrukuj ją i przekaż przeciwnikowi.
  en: Build a Confederate or Union army, check the errata's limits, print it and hand it to your opponent.
aliases:
  pl: [armia, rozpiski, lista armii, budowa armii, kreator armii, skład armii, limit punktów]
  en: [army list, army builder, list builder, order of battle, points limit]
order: 5
cost: { column: Koszt, currency: $ }
stats:
  - { id: ruch, label: { pl: Ruch, en: Move } }
  - { id: wb, label: WB }
  - { id: so, label: SO }
  - { id: m, label: M }
  - { id: zw, label: ZW, boxes: true }
  - { id: wb-ogien, label: { pl: WB w walce ogniowej, en: Firefight WB }, base: wb }
  - { id: m-ogien, label: { pl: M w walce ogniowej, en: Firefight M }, base: m }
  - { id: zasieg, label: { pl: Zasięg, en: Range }, minor: true }
  - { id: zasieg-kartaczy, label: { pl: Zasięg kartaczy, en: Canister range }, minor: true }
  - { id: kartacze, label: { pl: Premia kartaczy, en: Canister bonus }, column: Kartacze, minor: true }
settings:
  - { id: rok, label: { pl: Rok, en: Year }, values: [1861, 1862, 1863, 1864, 1865, 1866] }

doubts:
  - id: zaokraglenie
    rule: limit-weteranow-i-elity
    quote: jak zaokrąglać te limity
    readings:
      - { id: w-dol, label: { pl: zaokrąglenie w dół, en: rounding down } }
      - { id: w-gore, label: { pl: zaokrąglenie w górę, en: rounding up } }
  - id: dodatkowe-brygady
    rule: unia-cechy-armii
    quote: czy dodatkowe brygady piechoty same wliczają się
    readings:
      - { id: pominiete, label: { pl: bez darmowych brygad, en: without the free brigades } }
      - { id: liczone, label: { pl: z darmowymi brygadami, en: with the free brigades } }
  - id: weterani-dzial
    rule: unia-artyleria
    quote: raz za podstawkę, czy za każdy element
    label:
      pl: Źródło nie mówi, czy za weteranów w artylerii płaci się raz za podstawkę, czy za każdy element.
      en: The source does not say whether artillery veterans are paid for once per base or for each element.
    readings:
      - { id: podstawka, label: { pl: raz za podstawkę, en: once per base } }
      - { id: element, label: { pl: za każdy element, en: for each element } }
  - id: berdan-elita
    rule: unia-jednostki-specjalne
    quote: czy cecha „elita” od strzelców Berdana
    label:
      pl: Źródło nie mówi, czy cecha „elita” od strzelców Berdana podnosi brygadzie WB i M.
      en: The source does not say whether the elite trait from Berdan’s sharpshooters raises a brigade’s WB and M.
    readings:
      - { id: bez-premii, label: { pl: sama cecha „elita”, en: the elite trait alone } }
      - { id: z-premia, label: { pl: z premią elity, en: with the elite bonus } }

apart:
  when: { general: true }
  label: { pl: Generałowie, en: Generals }
  reason:
    rule: punkty-za-generalow
    quote: Wartość punktową armii ustala się jednak bez generałów
    label:
      pl: Wartość punktową armii ustala się bez generałów, choć się za nich płaci. Errata nie mówi, czy ich cena ma się zmieścić w limicie punktów.
      en: An army's points value leaves out its generals, although they are paid for. The errata does not say whether their price must fit in the points limit.

armies:
  - id: konfederacja
    label: { pl: Konfederacja, en: Confederacy }
    lists:
      - label: &brygady { pl: Piechota i kawaleria, en: Infantry and cavalry }
        rule: konfederacja-piechota-i-kawaleria
        tags: [brygada]
        units:
          - { id: piechota, row: Piechota Konfederacji, tags: [piechota, z-regimentem] }
          - &zuawi { id: zuawi, row: Żuawi, tags: [piechota, z-regimentem] }
          - &milicja { id: milicja, row: Milicja stanowa, tags: [milicja] }
          - { id: kawaleria, row: Kawaleria Konfederacji, tags: [kawaleria] }
        choices:
          - label: &jakosc { pl: Jakość, en: Quality }
            none: &zwykla { pl: Zwykła, en: Regular }
            options:
              - &rekruci { id: rekruci, when: { darmowa: false }, quote: Rekruci | -1 WB -1 M | -10$, add: { wb: -1, m: -1, cost: -10 } }
              - &weterani
                id: weterani
                when: &bez-milicji { milicja: false, darmowa: false }
                quote: Weterani | +1 WB +1 M | +20$
                add: { wb: 1, m: 1, cost: 20 }
              - &elita { id: elita, when: *bez-milicji, quote: Elita | +2 WB +2 M | +40$, add: { wb: 2, m: 2, cost: 40 } }
              - id: darmowi-weterani
                label: { pl: Darmowi weterani, en: Free veterans }
                quote: Weterani | +1 WB +1 M
                add: { wb: 1, m: 1 }
          - &liczebnosc
            label: { pl: Liczebność, en: Size }
            none: { pl: Typowa, en: Typical }
            options:
              - { id: oslabiona, when: { darmowa: false }, quote: Osłabiona | -1 ZW | -10$, add: { zw: -1, cost: -10 } }
              - { id: wzmocniona, when: { darmowa: false }, quote: Wzmocniona | +1 ZW | +20$, add: { zw: 1, cost: 20 }, tags: [duza] }
              - { id: ogromna, when: { darmowa: false }, quote: Ogromna | +2 ZW | +40$, add: { zw: 2, cost: 40 }, tags: [duza] }
          - &bron
            label: { pl: Broń, en: Weapons }
            none: { pl: Mieszana, en: Mixed }
            options:
              - id: gladkolufowa
                when: *bez-milicji
                label: { pl: Broń gładkolufowa, en: Smoothbores }
                quote: gładkolufowe | -1 WB w walce ogniowej | -10$
                add: { wb-ogien: -1, cost: -10 }
              - id: gwintowana
                when: { darmowa: false }
                label: { pl: Broń gwintowana, en: Rifles }
                quote: gwintowane | +1 WB w walce ogniowej | +15$
                add: { wb-ogien: 1, cost: 15 }
        upgrades:
          - &regiment
            id: regiment
            when: { z-regimentem: true }
            quote: Regiment lekkiej piechoty | +1 ZW … | +25$
            add: { zw: 1, cost: 25 }
            tags: [lekka, ma-regiment]

      - label: &specjalne { pl: Jednostki specjalne, en: Special units }
        rule: konfederacja-jednostki-specjalne
        tags: [brygada, specjalna, elita]
        note: &profil-elity
          quote: profile uwzględniają już status elity
          label: { pl: "Przyjmujemy, że profil uwzględnia już status elity.", en: We take the profile to include elite status already. }
        units:
          - { id: stonewall, row: Stonewall Brigade, tags: [piechota, z-regimentem] }
          - { id: texas, row: Texas Brigade, tags: [piechota, lekka] }
          - { id: alabama, row: Alabama Brigade, tags: [piechota, z-regimentem] }
          - { id: louisiana, row: Louisiana Tigers Brigade, tags: [piechota, lekka] }
          - { id: virginia, row: 7th Virginia (Turner Ashby), tags: [kawaleria] }
        choices: [*bron]
        upgrades: [*regiment]

      - label: &artyleria { pl: Artyleria, en: Artillery }
        rule: konfederacja-artyleria
        parts: &elementy { pl: Elementy, en: Elements }
        tags: [artyleria]
        units:
          - &dalekie { id: dalekie, row: Dalekodystansowa, label: { pl: Artyleria dalekodystansowa, en: Long-range artillery } }
          - &srednie { id: srednie, row: Średniodystansowa, label: { pl: Artyleria średniodystansowa, en: Medium-range artillery } }
          - id: krotkie
            row: Krótkodystansowa
            label: &krotkie { pl: Artyleria krótkodystansowa, en: Short-range artillery }
            note:
              quote: pomyłka w druku
              label:
                pl: Cena weteranów tej artylerii może być w źródle pomyłką w druku.
                en: The source's price for this artillery's veterans may be a misprint.
        upgrades:
          - &konna { id: konna, quote: Artyleria konna | Ruch 12 | +30$ za element, set: { ruch: 12 }, add: { cost: 30 }, each: true }
          - id: weterani-dalekich
            when: { unit: dalekie }
            label: &obsluga { pl: Weterani, en: Veterans }
            quote: dalekodystansowa | +1 M | +50$
            add: { m: 1, cost: 50 }
            each: &za-element { weterani-dzial: element }
            tags: [weterani]
          - { id: weterani-srednich, when: { unit: srednie }, label: *obsluga, quote: średniodystansowa | +1 M | +40$, add: { m: 1, cost: 40 }, each: *za-element, tags: [weterani] }
          - { id: weterani-krotkich, when: { unit: krotkie }, label: *obsluga, quote: krótkodystansowa | +1 M | +40$, add: { m: 1, cost: 40 }, each: *za-element, tags: [weterani] }

      - label: &generalowie { pl: Generałowie, en: Generals }
        rule: dodatkowi-adiutanci
        tags: [general]
        note: &cena-generala
          rule: punkty-za-generalow
          quote: bez generałów
          label:
            pl: Cenę generała weź z podręcznika. Nie wchodzi do wartości armii, więc sumujemy ją osobno; adiutantów wliczamy do armii.
            en: Take the general's price from the rulebook. It is no part of the army's value, so we sum it apart; we count aides in the army.
        units:
          - &wodz { id: wodz, quote: Wódz naczelny | Dowódców, cost: asked }
          - &korpusu { id: general-korpusu, quote: Generał korpusu | Generałów, cost: asked }
          - &dywizji { id: general-dywizji, quote: Generał dywizji | Jego, cost: asked }
          - id: general-artylerii
            label: &general-artylerii { pl: Generał artylerii korpuśnej, en: Corps artillery general }
            rule: koszt-generalow-artylerii
            quote: O Konfederacji źródło tu milczy
            cost: asked
          - &rezerwy
            id: dowodca-rezerwy
            label: { pl: Dowódca artylerii rezerwowej, en: Reserve artillery commander }
            rule: koszt-generalow-artylerii
            quote: ma status dowódcy korpusu
            cost: asked
        upgrades:
          - &adiutanci { id: adiutanci, label: { pl: Dodatkowi adiutanci, en: Extra aides }, quote: Za 30$ generał, add: { cost: 30 } }

    limits:
      - label: { pl: "Kupieni weterani: 1 na 3 brygady", en: "Bought veterans: 1 in 3 brigades" }
        rule: limit-weteranow-i-elity
        quote: Konfederacja | 1 na 3 brygady
        count: &brygady-weteranow { brygada: true, weterani: true }
        allows: [{ every: 3, of: { brygada: true }, roundUp: &w-gore { zaokraglenie: w-gore } }]
      - label: { pl: "Elita: 1 na 6 brygad", en: "Elite: 1 in 6 brigades" }
        rule: limit-weteranow-i-elity
        quote: Konfederacja | … | 1 na 6 brygad
        count: { elita: true }
        allows: [{ every: 6, of: { brygada: true }, roundUp: *w-gore }]
      - label: { pl: "Darmowi weterani: jedna brygada na każde pięć", en: "Free veterans: one brigade in every five" }
        rule: konfederacja-cechy-armii
        quote: jedna na pięć
        spelled: { jedna: 1, pięć: 5 }
        count: { darmowi-weterani: true }
        allows: [{ every: 5, of: { brygada: true } }]
        grants: darmowi-weterani
      - label:
          pl: Errata nie mówi, czy darmowymi weteranami może być milicja albo brygada większa niż typowa
          en: The errata does not say whether militia, or a brigade larger than typical, may be the free veterans
        rule: konfederacja-cechy-armii
        quote: automatycznie dostaje status weteranów
        count: { darmowi-weterani: true, any: [{ milicja: true }, { duza: true }] }
        open: true
      - label: &po-jednej { pl: Każda jednostka specjalna najwyżej raz, en: Each special unit once at most }
        rule: konfederacja-jednostki-specjalne
        quote: najwyżej raz
        spelled: { raz: 1 }
        count: { specjalna: true }
        perType: true
        allows: [{ amount: 1 }]
      - label: { pl: Alabama Brigade od 1863 roku; wcześniej zastępuje ją elitarna piechota, en: Alabama Brigade from 1863; before that elite infantry replaces it }
        rule: konfederacja-jednostki-specjalne
        quote: od 1863 roku … ze statusem elity
        count: { unit: alabama, rok: { below: 1863 } }
      - label: { pl: Louisiana Tigers od 1863 roku; wcześniej zastępuje ich piechota z regimentem, en: Louisiana Tigers from 1863; before that infantry with a regiment replaces them }
        rule: konfederacja-jednostki-specjalne
        quote: od 1863 roku … z regimentem lekkiej piechoty
        count: { unit: louisiana, rok: { below: 1863 } }
      - label: &przydzial { pl: Elementy artylerii w znanej z erraty części limitu, en: Artillery elements within the part of the allowance that the errata gives }
        rule: artyleria-oslabionej-brygady
        quote: Ułamek zaokrąglasz w dół
        count: { artyleria: true }
        open: true
        allows:
          - &za-oslabiona { quote: "Osłabiona z regimentem lekkiej piechoty | 0,5", amount: 0.5, of: { ma-regiment: true, oslabiona: true } }
          - &za-zwykla { quote: Zwykła z regimentem lekkiej piechoty | 1, of: { ma-regiment: true, oslabiona: false, duza: false } }
          - &za-wzmocniona { quote: Wzmocniona | 1, of: { piechota: true, wzmocniona: true } }

    abilities:
      - { rule: konfederacja-cechy-armii, quote: Możesz ponownie wylosować, through: znacznik patrolu więcej }
      - { when: { unit: stonewall }, rule: konfederacja-jednostki-specjalne, heading: Stonewall Brigade }
      - { when: { unit: texas }, rule: konfederacja-jednostki-specjalne, heading: Texas Brigade }
      - { when: { unit: alabama }, rule: konfederacja-jednostki-specjalne, heading: Alabama Brigade }
      - { when: { unit: louisiana }, rule: konfederacja-jednostki-specjalne, heading: Louisiana Tigers Brigade }
      - { when: { unit: virginia }, rule: konfederacja-jednostki-specjalne, heading: 7th Virginia (Turner Ashby) }
      - { when: { unit: kawaleria }, rule: konfederacja-piechota-i-kawaleria, heading: Kawaleria }

  - id: unia
    label: { pl: Unia, en: Union }
    lists:
      - label: *brygady
        rule: unia-piechota-i-kawaleria
        tags: [brygada]
        units:
          - { id: piechota, row: Piechota Unii, tags: [piechota, z-regimentem] }
          - *zuawi
          - *milicja
          - { id: kawaleria, row: Kawaleria Unii, tags: [kawaleria] }
          - { id: darmowa, row: Piechota Unii, label: { pl: Darmowa piechota, en: Free infantry }, cost: free, tags: [piechota, darmowa] }
        choices:
          - { label: *jakosc, none: *zwykla, options: [*rekruci, *weterani, *elita] }
          - *liczebnosc
          - *bron
        upgrades:
          - *regiment
          - &berdan
            id: berdan
            when: { z-regimentem: true }
            label: { pl: Strzelcy Berdana, en: Berdan’s sharpshooters }
            rule: unia-jednostki-specjalne
            quote: regiment lekkiej piechoty za 50$
            add: { cost: 50 }
            tags: [lekka, ma-regiment]

      - label: *specjalne
        rule: unia-jednostki-specjalne
        tags: [brygada, specjalna, elita]
        note: *profil-elity
        units:
          - { id: iron, row: Iron Brigade, tags: [piechota, z-regimentem] }
          - { id: irish, row: Irish Brigade, tags: [piechota, z-regimentem] }
          - { id: vincent, row: Vincent’s Brigade, tags: [piechota, z-regimentem] }
          - { id: wolverines, row: Wolverines (Custer’s Brigade), tags: [kawaleria] }
        choices: [*bron]
        upgrades: [*regiment, *berdan]

      - label: *artyleria
        rule: unia-artyleria
        parts: *elementy
        tags: [artyleria]
        units: [*dalekie, *srednie, { id: krotkie, row: Krótkodystansowa, label: *krotkie }]
        upgrades:
          - *konna
          - { id: weterani-dalekich, when: { unit: dalekie }, label: *obsluga, quote: dalekodystansowa | +1 M | +40$, add: { m: 1, cost: 40 }, each: *za-element, tags: [weterani] }
          - { id: weterani-srednich, when: { unit: srednie }, label: *obsluga, quote: średniodystansowa | +1 M | +30$, add: { m: 1, cost: 30 }, each: *za-element, tags: [weterani] }
          - { id: weterani-krotkich, when: { unit: krotkie }, label: *obsluga, quote: krótkodystansowa | +1 M | +30$, add: { m: 1, cost: 30 }, each: *za-element, tags: [weterani] }

      - label: *generalowie
        rule: dodatkowi-adiutanci
        tags: [general]
        note: *cena-generala
        units:
          - *wodz
          - *korpusu
          - *dywizji
          - { id: general-artylerii, label: *general-artylerii, rule: koszt-generalow-artylerii, quote: Unia nic nie płaci, cost: free }
          - *rezerwy
        upgrades: [*adiutanci]

    limits:
      - label: { pl: "Weterani: 1 na 4 brygady", en: "Veterans: 1 in 4 brigades" }
        rule: limit-weteranow-i-elity
        quote: Unia | 1 na 4 brygady
        count: *brygady-weteranow
        allows:
          - every: 4
            of: &brygady-unii { brygada: true, any: [{ darmowa: false }, { dodatkowe-brygady: liczone }] }
            roundUp: *w-gore
      - label: { pl: "Elita: 1 na 8 brygad", en: "Elite: 1 in 8 brigades" }
        rule: limit-weteranow-i-elity
        quote: Unia | … | 1 na 8 brygad
        count: { any: [{ elita: true }, { berdan: true }] }
        allows: [{ every: 8, of: *brygady-unii, roundUp: *w-gore }]
      - label: { pl: "Darmowa piechota: jedna brygada za każde 3 kupione", en: "Free infantry: one brigade for every 3" }
        rule: unia-cechy-armii
        quote: Każde 3 brygady … jedną dodatkową brygadę
        spelled: { jedną: 1 }
        count: { darmowa: true }
        allows: [{ every: 3, of: { brygada: true, darmowa: false } }]
        grants: darmowa
      - label: *po-jednej
        rule: unia-jednostki-specjalne
        quote: najwyżej raz
        spelled: { raz: 1 }
        count: { specjalna: true }
        perType: true
        allows: [{ amount: 1 }]
      - label: { pl: Najwyżej dwa regimenty strzelców Berdana, en: Two regiments of Berdan’s sharpshooters at most }
        rule: unia-jednostki-specjalne
        quote: może mieć dwa takie regimenty
        spelled: { dwa: 2 }
        count: { berdan: true }
        allows: [{ amount: 2 }]
      - label:
          pl: Errata nie mówi, czy strzelców Berdana wolno łączyć z drugim regimentem, inną jakością albo liczebnością zakazaną elicie
          en: The errata does not say whether Berdan’s go with a second regiment, another quality or a size barred to elite
        rule: unia-jednostki-specjalne
        quote: Dołączasz ich do dowolnej brygady
        count: { berdan: true, any: [{ regiment: true }, { rekruci: true }, { weterani: true }, { elita: true }, { duza: true }] }
        open: true
      - label: *przydzial
        rule: artyleria-oslabionej-brygady
        quote: Ułamek zaokrąglasz w dół
        count: { artyleria: true }
        open: true
        allows:
          - *za-oslabiona
          - *za-zwykla
          - *za-wzmocniona
          - { rule: unia-cechy-armii, quote: Każde 4 brygady … 1 element, every: 4, of: *brygady-unii }

    abilities:
      - { rule: unia-cechy-armii, quote: możesz zamienić miejscami }
      - { when: { unit: iron }, rule: unia-jednostki-specjalne, heading: Iron Brigade }
      - { when: { unit: irish }, rule: unia-jednostki-specjalne, heading: Irish Brigade }
      - { when: { unit: vincent }, rule: unia-jednostki-specjalne, heading: Vincent’s Brigade }
      - { when: { unit: wolverines }, rule: unia-jednostki-specjalne, heading: Wolverines (Custer’s Brigade) }
      - when: { berdan: true }
        label: { pl: Strzelcy Berdana, en: Berdan’s sharpshooters }
        rule: unia-jednostki-specjalne
        quote: Automatyczne trafienie daje jej
      - { when: { unit: kawaleria }, rule: unia-piechota-i-kawaleria, heading: Kawaleria }

adjustments:
  - id: berdan-zwartosc
    when: { berdan: true }
    label: { pl: Elita i lekka piechota, en: Elite and light infantry }
    rule: unia-jednostki-specjalne
    quote: Brygada zyskuje +1 ZW
    add: { zw: 1 }
  - id: berdan-premia
    when: { berdan: true, elita: false, berdan-elita: z-premia }
    label: { pl: Premia elity, en: Elite bonus }
    rule: unia-piechota-i-kawaleria
    quote: Elita | +2 WB +2 M
    add: { wb: 2, m: 2 }
  - id: odtylcowa
    when: { brygada: true, rok: { atLeast: 1866 }, gladkolufowa: false, gwintowana: false }
    label: { pl: Karabiny odtylcowe, en: Breech-loaders }
    rule: karabiny-odtylcowe
    quote: Od 1866 roku … +2 WB i +1 M
    add: { wb-ogien: 2, m-ogien: 1 }

limits:
  - label: { pl: Weterani i elita w liczebności najwyżej typowej, en: Veterans and elite no larger than typical }
    rule: liczebnosc-weteranow-i-elity
    quote: może być najwyżej typowa
    count: { duza: true, any: [{ weterani: true }, { elita: true }] }
  - label: { pl: "Armaty krótkodystansowe: 2 elementy albo do 25% armat", en: "Short-range guns: 2 elements, or up to 25% of the guns" }
    rule: limit-armat-krotkodystansowych
    quote: Do 2 elementów … 25%
    count: { unit: krotkie }
    largest: true
    allows:
      - { quote: Do 2 elementów, amount: 2 }
      - { quote: przekroczyć 25%, percent: 25, of: { artyleria: true } }
  - label: { pl: Podstawowy limit artylerii i liczba elementów na podstawce, en: "The basic artillery limit, and how many elements a base holds" }
    rule: limit-artylerii
    quote: Samej wysokości limitu errata nie podaje
  - label: { pl: "Organizacja armii: podział na dywizje i korpusy", en: "The army's organisation into divisions and corps" }
    rule: artyleria-korpusna-a-dywizje
    quote: dozwoloną liczbę dywizji
  - label: { pl: Ceny generałów i ich wymagana liczba, en: "Generals' prices, and how many are needed" }
    rule: koszt-generalow-artylerii
    quote: trzeba za niego zapłacić

abilities:
  - when: { any: [{ weterani: true }, { darmowi-weterani: true }, { elita: true }, { berdan: true }] }
    rule: przerzuty-weteranow-i-elity
    quote: pozwala jednostce na przerzut
    through: Elita | 2
  - when: { any: [{ lekka: true }, { kawaleria: true }] }
    label: { pl: Lekka piechota, en: Light infantry }
    rule: lekka-piechota-przeciw-artylerii
    quote: wystarczy jedna szóstka
  - { when: { odtylcowa: true }, rule: karabiny-odtylcowe, quote: ma karabiny odtylcowe }
  - when: { adiutanci: true }
    label: { pl: Dodatkowi adiutanci, en: Extra aides }
    rule: dodatkowi-adiutanci
    quote: generał zyskuje +6 cali
  - when: { adiutanci: true, unit: wodz }
    label: { pl: Adiutanci wodza naczelnego, en: The commander-in-chief's aides }
    rule: dodatkowi-adiutanci
    quote: Rozkazy wodza naczelnego z adiutantami

# The calculator adds weapons and dismounting by itself, so it gets the profile without them.
fills:
  tool: modyfikatory-walki
  sides:
    - label: { pl: Twoja jednostka, en: Your unit }
      values:
        - { when: { brygada: true, kawaleria: false }, set: { jednostka: piechota, lekka: false }, copy: { profil-wb: wb, profil-m: m } }
        - when: { kawaleria: true, army: konfederacja }
          set: { jednostka: konno, armia: konfederacja }
          copy: { jazda-konfederacji-wb: wb, jazda-konfederacji-m: m }
        - when: { kawaleria: true, army: unia }
          set: { jednostka: konno, armia: unia }
          copy: { jazda-unii-wb: wb, jazda-unii-m: m }
        - when: { artyleria: true }
          set: { jednostka: artyleria }
          copy: { profil-so: so, artyleria-m: m }
          note:
            pl: SO i morale są z listy armii. Errata nie mówi, jak liczyć je dla kilku elementów na podstawce.
            en: SO and morale are from the army list. The errata does not say how they count for several elements on a base.
        - { when: { lekka: true }, set: { lekka: true } }
        - { when: { gladkolufowa: true }, set: { bron: gladkolufowa } }
        - { when: { gwintowana: true }, set: { bron: gwintowana } }
        - { when: { odtylcowa: true }, set: { bron: odtylcowa } }
    - label: { pl: Przeciwnik, en: The enemy }
      values:
        - { when: { brygada: true, kawaleria: false }, set: { wrog: piechota } }
        - { when: { kawaleria: true }, set: { wrog: szarza } }
        - { when: { artyleria: true }, set: { wrog: artyleria } }
