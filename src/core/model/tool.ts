export interface Tool {
  id: string;
  title: string;
}
