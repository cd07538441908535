kind: calculator
title: { pl: Kontrola spornego punktu, en: Control of a contested point }
summary:
  pl: Wpisz aktualną zwartość jednostek przy punkcie, bez artylerii i jednostek rozbitych.
  en: Enter the current cohesion of the units at the point, leaving out artillery and routed units.
aliases: { pl: [punkt strategiczny, suma zwartości], en: [strategic point, objective, total cohesion] }
order: 10
sides: [{ pl: Ja, en: Me }, { pl: Przeciwnik, en: Opponent }]
totals:
  - { id: zwartosc, label: { pl: Zwartość, en: Cohesion } }
rule: kontrola-punktow
entries:
  - { count: piechota, label: { pl: Zwartość piechoty do 3 cali, en: Cohesion of infantry within 3 inches }, quote: &zasieg jednostki do 3 cali }
  - { count: kawaleria, label: { pl: Zwartość kawalerii do 3 cali, en: Cohesion of cavalry within 3 inches }, quote: *zasieg }
  - { label: { pl: Piechota i kawaleria, en: Infantry and cavalry }, quote: &suma większą sumą zwartości, set: { zwartosc: [piechota, kawaleria] } }
  - { say: verdict, when: { zwartosc: { above: opponent.zwartosc } }, quote: *suma, label: { pl: kontrola punktu, en: control of the point } }
  - { say: verdict, when: { zwartosc: { is: opponent.zwartosc } }, quote: Przy remisie }
  - { say: note, quote: gdy obie armie mają jednostki }
  - { say: note, quote: Artylerię i jednostki rozbite }
  - { say: note, quote: dopisuje czy skreśla }
