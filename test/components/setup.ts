import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

afterEach(cleanup);

// jsdom has no layout, and CodeMirror measures text through these two.
Range.prototype.getClientRects = () => Object.assign([], { item: () => null });
Range.prototype.getBoundingClientRect = () => new DOMRect();
Element.prototype.scrollIntoView = () => {};

// Nor has it modal dialogs. This much of one opens, closes and gives the focus back.
HTMLDialogElement.prototype.showModal = function () {
  const opener = document.activeElement as HTMLElement;
  this.open = true;
  this.close = () => {
    this.open = false;
    opener.focus();
  };
};
