export default import.meta.glob<object>("./pl/*.json", { eager: true, import: "default" });
