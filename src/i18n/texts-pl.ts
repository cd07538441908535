// Every page loads these. Any other file comes with its lazy views.
export default import.meta.glob<object>("./pl/{common,errata,library-links,offline,reader,search,table,tools}.json", {
  eager: true,
  import: "default",
});
