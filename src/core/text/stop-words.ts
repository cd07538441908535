const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const IGNORED = setOf(`
  a aby albo ale ani az bedzie bo by byc byl byla bylo co czy czym dla do gdy go i ich im jak jaka jaki jakie jakiej
  jakim jego jej jesli jest jestem jezeli juz ktora ktore ktorej ktory ktorym lub ma maja mam mamy mi miec mnie moga
  moge moj moja moje moze mozemy mozna mu na o od oraz sa sie sobie ta tak takze te tego tej ten tez to tu tym u w we
  wtedy z za ze zeby
  am an and are as at be been can could did does for from has have how if in into is it its many may me much my of on
  or s that the their them then there they this was what which will with you your
`);

const WEAK = setOf(`
  bez daje daja dzieje gdzie ile iloma ilu kiedy kogo kto musi musze nad nie po pod podczas przed przez przy robi robic
  swoj swoja swoje swoich trakcie trzeba znaczy oznacza
  chce czemu cos daleko dlaczego dlugo duzo ja jakas jakis jeszcze ktos mna moim moich mojego mojej nam nas nim on teraz
  wolno
  after before during get give gives happens must no not through when where who without
  any cant doesnt dont far he his our should someone something still t want why would
`);

/** Words that say nothing of what is sought, in Polish or English. Takes a folded word. */
export function isIgnored(key: string): boolean {
  return IGNORED.has(key);
}

/** Words that find nothing alone but tell like phrases apart: "zwrot po odwrocie", "zwrot bez rozkazu". */
export function isWeak(key: string): boolean {
  return WEAK.has(key);
}

/** "Jak działa" asks how something works, and its second word alone would mean guns. */
export function withoutQuestionFrames(text: string): string {
  return text.replace(/\bjak dzia[lł]a(?:j[aą])?(?= \S)/gi, "jak");
}
