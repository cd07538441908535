kind: calculator
title: { pl: Wartość bojowa i morale w walce, en: Combat value and morale }
summary:
  pl: Modyfikatory jednej jednostki. Profil weź z rozpiski albo wpisz; zdolności specjalne dolicz samodzielnie.
  en: One unit's modifiers. Take its profile from a roster or enter it; add special abilities by yourself.
aliases:
  pl: [modyfikatory walki, WB, premie, szarża, atak z flanki]
  en: [combat modifiers, bonuses, charge, flank attack]
order: 10
totals:
  - { id: wb, label: WB, shown: used }
  - { id: so, label: SO, shown: used }
  - { id: m, label: Morale }
doubts:
  - id: mur
    conflict: mur-przeciw-szarzy
    readings:
      - { id: jak-las, label: { pl: mur jak las, en: a wall counts as a wood } }
      - { id: jak-plot, label: { pl: mur jak płot, en: a wall counts as a fence } }
  - id: strumien
    conflict: strumien-przeciw-szarzy
    readings:
      - { id: morale, label: { pl: strumień tylko do morale, en: a stream counts for morale only } }
      - { id: oba, label: { pl: strumień także do WB, en: a stream counts for WB too } }
  - id: premia
    conflict: kto-dostaje-premie-przeciw-szarzy
    readings:
      - { id: obie, label: { pl: artyleria też ma premię, en: artillery has the bonus too } }
      - { id: piechota, label: { pl: premię ma tylko piechota, en: only infantry has the bonus } }
  - id: tyl
    conflict: szarza-od-tylu
    readings:
      - { id: zostaje, label: { pl: premia za tył zostaje, en: the rear bonus stays } }
      - { id: przepada, label: { pl: premia za tył przepada, en: the rear bonus is lost } }
  - id: spojnik
    conflict: teren-trudny-i-plot
    readings:
      - { id: lub, label: { pl: wystarcza teren trudny albo płot, en: difficult terrain or a fence is enough } }
      - { id: oraz, label: { pl: potrzeba obu naraz, en: both are needed } }
  - id: na-artylerie
    conflict: premia-za-atak-na-artylerie
    assumed: walka
    readings:
      - { id: walka, label: { pl: premia za atak na artylerię działa w całej walce, en: the bonus for attacking artillery counts throughout } }
      - { id: ostrzal, label: { pl: premia działa tylko przeciw ostrzałowi, en: the bonus counts only against the guns' fire } }
entries:
  - choice: jednostka
    label: { pl: Twoja jednostka, en: Your unit }
    options:
      - { id: piechota, label: { pl: Piechota, en: Infantry } }
      - { id: konno, label: { pl: Kawaleria konno, en: Mounted cavalry } }
      - { id: spieszona, label: { pl: Spieszona kawaleria, en: Dismounted cavalry } }
      - { id: artyleria, label: { pl: Artyleria, en: Artillery } }
  # Each type has inputs of its own, so a figure entered for one never stands in for another's.
  - when: { jednostka: piechota }
    rule: unia-piechota-i-kawaleria
    entries:
      - { count: profil-wb, label: &wb { pl: WB z profilu, en: WB in its profile }, quote: Piechota Unii | 9 | 5, initial: 5 }
      - { count: profil-m, label: &m { pl: Morale z profilu, en: Morale in its profile }, quote: Piechota Unii | 9 | 5 | 4, initial: 4 }
      - { label: &profil { pl: Profil jednostki, en: The unit's profile }, set: { wb: profil-wb, m: profil-m } }
  - when: { jednostka: [konno, spieszona] }
    entries:
      - choice: armia
        rule: konfederacja-piechota-i-kawaleria
        label: { pl: Armia, en: Army }
        options:
          - { id: konfederacja, label: { pl: Konfederacja, en: Confederacy } }
          - { id: unia, label: { pl: Unia, en: Union } }
      - when: { armia: konfederacja }
        rule: konfederacja-piechota-i-kawaleria
        entries:
          - { count: jazda-konfederacji-wb, label: *wb, quote: Kawaleria Konfederacji | 15 | 4, initial: 4 }
          - { count: jazda-konfederacji-m, label: *m, quote: Kawaleria Konfederacji | 15 | 4 | 4, initial: 4 }
          - { label: *profil, set: { wb: jazda-konfederacji-wb, m: jazda-konfederacji-m } }
      - when: { armia: unia }
        rule: unia-piechota-i-kawaleria
        entries:
          - { count: jazda-unii-wb, label: *wb, quote: Kawaleria Unii | 15 | 4, initial: 4 }
          - { count: jazda-unii-m, label: *m, quote: Kawaleria Unii | 15 | 4 | 3, initial: 3 }
          - { label: *profil, set: { wb: jazda-unii-wb, m: jazda-unii-m } }
  - when: { jednostka: artyleria }
    rule: unia-artyleria
    entries:
      - { count: profil-so, label: { pl: SO z profilu, en: SO in its profile }, quote: Dalekodystansowa | 6 | 1, initial: 1 }
      - { count: artyleria-m, label: *m, quote: Dalekodystansowa | 6 | 1 | 2, initial: 2 }
      - { label: *profil, set: { so: profil-so, m: artyleria-m } }
  - choice: wrog
    label: { pl: Przeciwnik, en: The enemy }
    options:
      - { id: piechota, label: { pl: Piechota lub spieszeni, en: Infantry or dismounted } }
      - { id: szarza, label: { pl: Szarżująca kawaleria, en: Charging cavalry } }
      - { id: jazda, label: { pl: Inna kawaleria konno, en: Other mounted cavalry } }
      - { id: artyleria, label: { pl: Atakowana artyleria, en: Artillery under attack }, when: { not: { jednostka: artyleria } } }
  - choice: bron
    when: { not: { jednostka: artyleria } }
    label: { pl: Twoja broń, en: Your weapons }
    options:
      - { id: mieszana, label: { pl: Mieszana, en: Mixed } }
      - { id: gladkolufowa, label: { pl: Gładkolufowa, en: Smoothbore } }
      - { id: gwintowana, label: { pl: Gwintowana, en: Rifled } }
      - { id: odtylcowa, label: { pl: Odtylcowa, en: Breech-loading } }
  - choice: walka
    when: { any: [{ jednostka: spieszona }, { jednostka: piechota, bron: &inna-bron [gladkolufowa, gwintowana, odtylcowa] }] }
    label: &walka { pl: Rodzaj walki, en: Kind of combat }
    options: &rodzaje-walki
      - { id: ogniowa, label: { pl: Ogniowa, en: Firefight } }
      - { id: wrecz, label: { pl: Wręcz, en: Melee } }
  - { choice: walka, when: { jednostka: konno, bron: *inna-bron }, label: *walka, options: *rodzaje-walki, initial: wrecz }
  - choice: kierunek
    when: { not: { any: [{ jednostka: artyleria }, { wrog: szarza }] } }
    label: { pl: Twój atak, en: Your attack }
    options:
      - { id: czolo, label: { pl: Od czoła lub brak, en: Frontal or none } }
      - { id: flanka, label: { pl: Z boku, en: Flank } }
      - { id: tyl, label: { pl: Od tyłu, en: Rear } }
  - choice: teren-celu
    when: { jednostka: konno, wrog: [piechota, artyleria] }
    label: { pl: Teren celu twojej szarży, en: Terrain of the unit you charge }
    options:
      - { id: otwarty, label: { pl: Inny lub nie szarżujesz, en: "Other, or no charge" } }
      - { id: oslona, label: { pl: "Trudny, płot, mur, las, zabudowa", en: "Difficult, fence, wall, wood, built-up" } }
      - { id: strumien, label: &strumien { pl: Strumień, en: Stream } }
      - { id: umocnienia, label: &umocnienia { pl: Umocnienia, en: Fieldworks } }
  - choice: teren
    label: { pl: Twój teren, en: Your terrain }
    options:
      - { id: otwarty, label: { pl: Otwarty, en: Open } }
      - { id: trudny, label: { pl: Trudny, en: Difficult } }
      - { id: plot, label: { pl: Płot, en: Fence } }
      - { id: trudny-i-plot, label: { pl: Trudny i płot, en: Difficult and fence } }
      - { id: mur, label: { pl: Mur, en: Wall } }
      - { id: las, label: { pl: "Las, zabudowa", en: "Wood, built-up" } }
      - { id: strumien, label: *strumien }
      - { id: wzgorze, label: { pl: "Wyżej, mała rzeka", en: "Higher, small river" } }
      - { id: umocnienia, label: *umocnienia }
  - { toggle: general, label: { pl: Generał walczy i dołożył kostkę, en: A general is in the combat and added a die } }
  - { flag: pieszo-przeciw-szarzy, when: { jednostka: [piechota, spieszona], wrog: szarza } }
  - { flag: armaty-przeciw-szarzy, when: { jednostka: artyleria, wrog: szarza, premia: obie } }
  - { flag: cel-osloniety, when: { teren-celu: oslona, any: [{ wrog: piechota }, { premia: obie }] } }
  - { flag: cel-za-strumieniem, when: { teren-celu: strumien, wrog: piechota } }
  - { flag: traci-wb, when: { any: [{ cel-osloniety: true }, { cel-za-strumieniem: true, strumien: oba }] } }
  - { flag: traci-m, when: { any: [{ cel-osloniety: true }, { cel-za-strumieniem: true }] } }

  - when: { not: { jednostka: artyleria } }
    rule: modyfikatory-wartosci-bojowej
    entries:
      - { flag: zerowa-wb, when: { wb: { is: 0 } } }
      - when: { walka: ogniowa }
        rule: unia-piechota-i-kawaleria
        entries:
          - { when: { bron: gladkolufowa }, quote: gładkolufowe | -1 WB w walce ogniowej, add: { wb: -1 } }
          - { when: { bron: gwintowana }, quote: gwintowane | +1 WB w walce ogniowej, add: { wb: 1 } }
          - when: { bron: odtylcowa }
            label: { pl: Karabiny odtylcowe w walce ogniowej, en: Breech-loaders in a firefight }
            rule: karabiny-odtylcowe
            quote: +2 WB i +1 M
            add: { wb: 2, m: 1 }
      - { toggle: obrona, quote: Rozkaz obrona | +1, add: { wb: 1 } }
      - { count: straty, label: { pl: Zwartość stracona przez wroga, en: Cohesion the enemy has lost }, range: [0, 9] }
      - { when: { traci-wb: false }, per: straty, most: 3, quote: łącznie najwyżej +3 | +1, add: { wb: 1 } }
      - { when: { general: true }, quote: kostkę dowodzenia | +1, add: { wb: 1 } }
      - { when: { kierunek: flanka, traci-wb: false }, quote: Atak na flankę | +4, add: { wb: 4 } }
      - { when: { kierunek: tyl, any: [{ traci-wb: false }, { tyl: zostaje }] }, quote: Atak od tyłu | +6, add: { wb: 6 } }
      - when: { pieszo-przeciw-szarzy: true }
        entries:
          - { when: &plot { teren: [trudny, plot, trudny-i-plot] }, quote: za płotem | +4, add: { wb: 4 } }
          - { when: { any: [{ teren: las }, { teren: mur, mur: jak-las }] }, quote: za murem | +6, add: { wb: 6 } }
          - { when: &mur { teren: mur, mur: jak-plot }, rule: szarza-kawalerii, quote: &za-mur płot lub mur | +4, add: { wb: 4 } }
          - when: { teren: strumien, strumien: oba }
            label: { pl: "Strumień przeciw szarży, jak przy morale", en: "A stream against a charge, as for morale" }
            rule: modyfikatory-morale
            quote: za strumieniem | +6
            add: { wb: 6 }
      - cap: wb
        max: 0
        when: { zerowa-wb: true }
        label: { pl: Zerowej WB nic nie podnosi, en: Nothing raises a WB of zero }
        rule: zerowa-wartosc-bojowa
        quote: to 0 żaden modyfikator jej nie podnosi

  - when: { jednostka: artyleria }
    rule: szarza-kawalerii
    entries:
      - when: { armaty-przeciw-szarzy: true, any: [*plot, *mur] }
        quote: *za-mur
        add: { so: 4 }
      - { when: { armaty-przeciw-szarzy: true, teren: las }, quote: &za-las teren zabudowany | +6, add: { so: 6 } }
      - when: { armaty-przeciw-szarzy: true, teren: mur, mur: jak-las }
        label: &mur-jak-las { pl: Mur liczony jak las, en: A wall counted as a wood }
        quote: *za-las
        add: { so: 6 }

  - rule: modyfikatory-morale
    entries:
      - flag: premia-przeciw-szarzy
        when:
          teren: [trudny, plot, trudny-i-plot, mur, las, strumien]
          any: [{ pieszo-przeciw-szarzy: true }, { armaty-przeciw-szarzy: true, not: { teren: strumien } }]
      - when: { premia-przeciw-szarzy: false }
        entries:
          - { when: { any: [{ teren: trudny-i-plot }, { teren: [trudny, plot], spojnik: lub }] }, quote: i za płotem | +1, add: { m: 1 } }
          - { when: { teren: [mur, las, strumien, wzgorze, umocnienia] }, quote: umocnieniami | +2, add: { m: 2 } }
      - when: { pieszo-przeciw-szarzy: true }
        entries:
          - { when: *plot, quote: lub za płotem | +4, add: { m: 4 } }
          - { when: { any: [{ teren: [las, strumien] }, { teren: mur, mur: jak-las }] }, quote: za strumieniem | +6, add: { m: 6 } }
          - { when: *mur, rule: szarza-kawalerii, quote: *za-mur, add: { m: 4 } }
      - when: { armaty-przeciw-szarzy: true }
        rule: szarza-kawalerii
        entries:
          - { when: { any: [*plot, *mur] }, quote: *za-mur, add: { m: 4 } }
          - { when: { teren: las }, quote: *za-las, add: { m: 6 } }
          - { when: { teren: mur, mur: jak-las }, label: *mur-jak-las, quote: *za-las, add: { m: 6 } }
      - { when: { general: true }, quote: kostkę dowodzenia | +1, add: { m: 1 } }
      - count: wsparcie
        label: { pl: Wsparte flanki i tył, en: Supported flanks and rear }
        range: [0, 3]
        quote: za każdą wspartą flankę i za tył | +1
        add: { m: 1 }
      - { when: { kierunek: flanka, traci-m: false }, quote: wroga z boku | +4, add: { m: 4 } }
      - { when: { kierunek: tyl, any: [{ traci-m: false }, { tyl: zostaje }] }, quote: wroga od tyłu | +6, add: { m: 6 } }
      - when: { wrog: artyleria }
        entries:
          - toggle: szybka
            when: { jednostka: konno }
            label: { pl: Kawaleria o ruchu ponad 12 cali, en: Cavalry with a move of over 12 inches }
            initial: true
            quote: ponad 12 cali atakuje artylerię
          - { when: { szybka: true, na-artylerie: walka }, quote: cali atakuje artylerię | +1, add: { m: 1 } }
          - { toggle: lekka, when: { jednostka: piechota }, label: { pl: Lekka piechota, en: Light infantry } }
          - when: { na-artylerie: walka, any: [{ lekka: true }, { jednostka: spieszona }] }
            quote: lekka piechota atakuje artylerię | +2
            add: { m: 2 }
          - say: note
            when: { na-artylerie: ostrzal, any: [{ szybka: true }, { lekka: true }, { jednostka: spieszona }] }
            quote: przeciw ostrzałowi zaatakowanych armat
            label:
              pl: Premia za atak na artylerię działa tylko przeciw jej ostrzałowi, więc nie jest tu wliczona.
              en: The bonus for attacking artillery counts only against its fire, so it is left out here.
  - when: { jednostka: spieszona, walka: ogniowa }
    label: { pl: Spieszona kawaleria w walce ogniowej, en: Dismounted cavalry in a firefight }
    rule: unia-piechota-i-kawaleria
    quote: +2 M w walce ogniowej
    add: { m: 2 }

  - say: illegal
    when: { any: [{ teren-celu: umocnienia }, { wrog: szarza, teren: umocnienia }] }
    label: { pl: Na fortyfikacje nie wolno szarżować., en: Fortifications cannot be charged. }
    rule: szarza-kawalerii
    quote: wszędzie poza fortyfikacjami
  - { say: note, when: { jednostka: spieszona, walka: wrecz }, rule: spieszona-kawaleria-wrecz, quote: nie dostaje swojego modyfikatora }
  - { say: note, when: { traci-wb: true }, rule: modyfikatory-wartosci-bojowej, quote: nie dolicza do WB }
  - { say: note, when: { traci-m: true }, rule: modyfikatory-morale, quote: nie dolicza do morale }
  - say: note
    when: { any: [{ jednostka: spieszona }, { jednostka: konno, wrog: piechota, teren-celu: [oslona, strumien] }] }
    rule: unia-piechota-i-kawaleria
    quote: walczy jak lekka piechota
    label:
      pl: Spieszona kawaleria walczy jak lekka piechota, więc liczymy jej premie piechoty.
      en: Dismounted cavalry fights as light infantry, so we give it the infantry's bonuses.
  - say: note
    when: { not: { teren: otwarty } }
    rule: modyfikatory-morale
    label:
      pl: Liczymy jeden rodzaj terenu. Źródło nie mówi, czy premie za kilka się sumują, ani nie wylicza terenów trudnych.
      en: We count one kind of terrain. The source does not say whether several add up, and does not list difficult terrain.
  - say: note
    when: { kierunek: [flanka, tyl] }
    rule: modyfikatory-wartosci-bojowej
    label:
      pl: Liczymy jeden kierunek ataku. Źródło nie mówi, czy bok i tył się sumują.
      en: We count one direction of attack. The source does not say whether flank and rear add up.
  - say: note
    when: { jednostka: konno, wrog: jazda }
    rule: szarza-kawalerii
    label:
      pl: Przeciw jeździe liczymy premie za bok i straty wroga w każdym terenie. Przepis o szarży można czytać tak, że teren trudny, płot, mur, las i zabudowa je odbierają.
      en: Against mounted cavalry we count the flank and enemy-loss bonuses in any terrain. The charge rule can be read as cancelling them in difficult terrain, woods, built-up areas and across a fence or wall.
