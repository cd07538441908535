import "./photos.css";
import type { Feature } from "#ui/feature.ts";
import { PhotoButton, PhotosAmongNotes, RulePhotos } from "./parts.tsx";

const photos: Feature = {
  slots: {
    ruleActions: [{ order: 25, part: PhotoButton }],
    ruleSections: [{ order: 5, part: RulePhotos }],
    noteSections: [{ order: 50, part: PhotosAmongNotes }],
  },
};

export default photos;
