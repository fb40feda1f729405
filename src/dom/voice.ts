import { partsOf, type Side } from '../deck/sides.js';

/** Plays a picked side's sound, or reads its text aloud. Each pick cuts the last one short. */
export class Voice {
  /** One player for all sounds, because iOS lets an element play only once a tap has started it. */
  #player: HTMLAudioElement | undefined;
  #isSpeaking = false;

  /** Browsers list their voices only some time after they are first asked. */
  prepare(): void {
    globalThis.speechSynthesis?.getVoices();
  }

  /** `spokenLang` is the language for a text that names none, or `null` to read nothing aloud. */
  say(side: Side, spokenLang: string | null): void {
    const { text, audio, lang = spokenLang } = partsOf(side);
    this.stop();
    if (audio) {
      this.#player ??= new Audio();
      this.#player.src = audio;
      // A sound that is blocked, missing or cut short leaves the game as it is.
      this.#player.play().catch(() => {});
    } else if (text && spokenLang !== null) {
      // A blank would be read out stroke by stroke.
      this.#speak(text.replace(/__+/g, '…'), lang || navigator.language);
    }
  }

  stop(): void {
    this.#player?.pause();
    if (this.#isSpeaking) speechSynthesis.cancel();
    this.#isSpeaking = false;
  }

  #speak(text: string, lang: string): void {
    const tagOf = (code: string): string => code.toLowerCase().replaceAll('_', '-');
    const baseOf = (code: string): string | undefined => tagOf(code).split('-')[0];
    // Other voices would send the text to a server, or say it in the wrong language.
    const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
      (voice) => voice.localService && baseOf(voice.lang) === baseOf(lang),
    );
    const exact = voices.filter((each) => tagOf(each.lang) === tagOf(lang));
    const choices = exact.length ? exact : voices;
    const voice = choices.find((each) => each.default) ?? choices[0];
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
    });
    this.#isSpeaking = true;
    speechSynthesis.speak(utterance);
  }
}
