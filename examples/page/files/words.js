// @ts-check
"use strict";
// The page's own words. Rules, hints and mistakes come worded from the library. The translations are
// model-made, and no native speaker has reviewed them.

/** @type {Record<string, Record<string, string>>} */
const phrases = {
  en: {
    title: "Daily Sudoku", resume: "Continue", tier: "Difficulty", beginner: "Beginner", easy: "Easy", medium: "Medium",
    hard: "Hard", expert: "Expert",
    classic: "Classic", mini: "Mini", large: "Large", x: "Sudoku X", jigsaw: "Jigsaw", killer: "Killer", thermo: "Thermo",
    kropki: "Kropki", sandwich: "Sandwich", greater: "Greater than",
    "classic.tag": "The original 9×9", "mini.tag": "A quick 6×6", "large.tag": "A long 16×16", "x.tag": "Two diagonals",
    "jigsaw.tag": "Winding regions", "killer.tag": "Cages and sums", "thermo.tag": "Rising digits",
    "kropki.tag": "Two kinds of dot", "sandwich.tag": "Between 1 and 9", "greater.tag": "Follow the signs",
    started: "In progress", solved: "Solved", "more-puzzles": "More puzzles", back: "All puzzles", digit: "Digit",
    given: "given", mistake: "mistake", undo: "Undo", redo: "Redo", erase: "Erase", notes: "Notes", autonotes: "All notes",
    check: "Check", "all-right": "No mistakes so far.", hint: "Hint", nudge: "Idea", where: "Where", full: "Why", more: "More",
    next: "Next", apply: "Apply", close: "Close", settings: "Settings", language: "Language", theme: "Theme", automatic: "Automatic",
    light: "Light", dark: "Dark", "show-wrong": "Mark wrong digits at once", failed: "That did not work.",
    unsaved: "This browser does not let the game be saved.", retry: "Try again",
    damaged: "The saved game was damaged, so it starts again.",
  },
  de: {
    title: "Sudoku des Tages", resume: "Weiterspielen", tier: "Schwierigkeit", beginner: "Anfänger", easy: "Leicht",
    medium: "Mittel", hard: "Schwer", expert: "Experte",
    classic: "Klassisch", mini: "Mini", large: "Groß", x: "Sudoku X", jigsaw: "Chaos", killer: "Killer", thermo: "Thermo",
    kropki: "Kropki", sandwich: "Sandwich", greater: "Größer als",
    "classic.tag": "Das Original, 9×9", "mini.tag": "6×6 für die Pause", "large.tag": "16×16 für Geduldige",
    "x.tag": "Zwei Diagonalen", "jigsaw.tag": "Freie Formen", "killer.tag": "Käfige und Summen",
    "thermo.tag": "Steigende Ziffern", "kropki.tag": "Zweierlei Punkte", "sandwich.tag": "Zwischen 1 und 9",
    "greater.tag": "Den Zeichen nach",
    started: "Begonnen", solved: "Gelöst", "more-puzzles": "Weitere Rätsel", back: "Alle Rätsel", digit: "Ziffer",
    given: "vorgegeben", mistake: "Fehler", undo: "Zurück", redo: "Vor", erase: "Löschen", notes: "Notizen", autonotes: "Füllen",
    check: "Prüfen", "all-right": "Bisher keine Fehler.", hint: "Tipp", nudge: "Idee", where: "Wo", full: "Warum", more: "Mehr",
    next: "Weiter", apply: "Anwenden", close: "Schließen", settings: "Einstellungen", language: "Sprache", theme: "Darstellung",
    automatic: "Automatisch", light: "Hell", dark: "Dunkel", "show-wrong": "Falsche Ziffern sofort markieren",
    failed: "Das hat nicht geklappt.", unsaved: "Dieser Browser lässt das Spiel nicht speichern.", retry: "Noch einmal",
    damaged: "Der Spielstand war beschädigt. Das Rätsel beginnt von vorn.",
  },
  es: {
    title: "Sudoku del día", resume: "Continuar", tier: "Dificultad", beginner: "Inicial", easy: "Fácil", medium: "Medio",
    hard: "Difícil", expert: "Experto",
    classic: "Clásico", mini: "Mini", large: "Grande", x: "Sudoku X", jigsaw: "Irregular", killer: "Killer", thermo: "Termo",
    kropki: "Kropki", sandwich: "Sándwich", greater: "Mayor que",
    "classic.tag": "El 9×9 de siempre", "mini.tag": "Un 6×6 rápido", "large.tag": "Un 16×16 sin prisa",
    "x.tag": "Dos diagonales", "jigsaw.tag": "Formas libres", "killer.tag": "Jaulas y sumas", "thermo.tag": "Cifras que suben",
    "kropki.tag": "Dos tipos de punto", "sandwich.tag": "Entre el 1 y el 9", "greater.tag": "Sigue los signos",
    started: "En curso", solved: "Resuelto", "more-puzzles": "Más sudokus", back: "Todos los sudokus", digit: "Cifra",
    given: "dada", mistake: "error", undo: "Deshacer", redo: "Rehacer", erase: "Borrar", notes: "Notas", autonotes: "Rellenar",
    check: "Revisar", "all-right": "Sin errores por ahora.", hint: "Pista", nudge: "Idea", where: "Dónde", full: "Por qué",
    more: "Más", next: "Siguiente", apply: "Aplicar", close: "Cerrar", settings: "Ajustes", language: "Idioma", theme: "Tema",
    automatic: "Automático", light: "Claro", dark: "Oscuro", "show-wrong": "Marcar los errores al momento",
    failed: "No ha funcionado.", unsaved: "Este navegador no permite guardar la partida.", retry: "Reintentar",
    damaged: "La partida guardada estaba dañada y empieza de nuevo.",
  },
  fr: {
    title: "Sudoku du jour", resume: "Reprendre", tier: "Difficulté", beginner: "Débutant", easy: "Facile", medium: "Moyen",
    hard: "Difficile", expert: "Expert",
    classic: "Classique", mini: "Mini", large: "Géant", x: "Sudoku X", jigsaw: "Irrégulier", killer: "Killer", thermo: "Thermo",
    kropki: "Kropki", sandwich: "Sandwich", greater: "Inégalités",
    "classic.tag": "Le 9×9 d’origine", "mini.tag": "Un 6×6 express", "large.tag": "Un long 16×16", "x.tag": "Deux diagonales",
    "jigsaw.tag": "Formes libres", "killer.tag": "Cages et sommes", "thermo.tag": "Chiffres croissants",
    "kropki.tag": "Deux sortes de points", "sandwich.tag": "Entre le 1 et le 9", "greater.tag": "Suivez les signes",
    started: "En cours", solved: "Résolu", "more-puzzles": "Autres grilles", back: "Toutes les grilles", digit: "Chiffre",
    given: "donné", mistake: "erreur", undo: "Annuler", redo: "Rétablir", erase: "Effacer", notes: "Notes", autonotes: "Remplir",
    check: "Vérifier", "all-right": "Aucune erreur pour l’instant.", hint: "Indice", nudge: "Idée", where: "Où",
    full: "Pourquoi", more: "Plus", next: "Suivant", apply: "Appliquer", close: "Fermer", settings: "Réglages", language: "Langue",
    theme: "Thème", automatic: "Automatique", light: "Clair", dark: "Sombre", "show-wrong": "Signaler aussitôt les erreurs",
    failed: "Cela n’a pas fonctionné.", unsaved: "Ce navigateur ne permet pas d’enregistrer la partie.", retry: "Réessayer",
    damaged: "La partie enregistrée était endommagée et recommence.",
  },
  pt: {
    title: "Sudoku do dia", resume: "Continuar", tier: "Dificuldade", beginner: "Iniciante", easy: "Fácil", medium: "Médio",
    hard: "Difícil", expert: "Especialista",
    classic: "Clássico", mini: "Mini", large: "Grande", x: "Sudoku X", jigsaw: "Irregular", killer: "Killer", thermo: "Termo",
    kropki: "Kropki", sandwich: "Sanduíche", greater: "Maior que",
    "classic.tag": "O 9×9 de sempre", "mini.tag": "Um 6×6 rápido", "large.tag": "Um 16×16 sem pressa", "x.tag": "Duas diagonais",
    "jigsaw.tag": "Formas livres", "killer.tag": "Gaiolas e somas", "thermo.tag": "Números a subir",
    "kropki.tag": "Dois tipos de ponto", "sandwich.tag": "Entre o 1 e o 9", "greater.tag": "Siga os sinais",
    started: "Em andamento", solved: "Resolvido", "more-puzzles": "Mais sudokus", back: "Todos os sudokus", digit: "Número",
    given: "dado", mistake: "erro", undo: "Desfazer", redo: "Refazer", erase: "Apagar", notes: "Notas", autonotes: "Preencher",
    check: "Verificar", "all-right": "Nenhum erro até agora.", hint: "Dica", nudge: "Ideia", where: "Onde", full: "Por quê",
    more: "Mais", next: "Próximo", apply: "Aplicar", close: "Fechar", settings: "Configurações", language: "Idioma", theme: "Tema",
    automatic: "Automático", light: "Claro", dark: "Escuro", "show-wrong": "Marcar os erros na hora", failed: "Não funcionou.",
    unsaved: "Este navegador não permite salvar o jogo.", retry: "Tentar de novo",
    damaged: "O jogo salvo estava danificado e vai recomeçar.",
  },
  ja: {
    title: "今日のナンプレ", resume: "続きから", tier: "難易度", beginner: "入門", easy: "初級",
    medium: "中級", hard: "上級", expert: "難問",
    classic: "クラシック", mini: "ミニ", large: "ビッグ", x: "対角線", jigsaw: "ジグソー",
    killer: "キラー", thermo: "サーモ", kropki: "クロプキ", sandwich: "サンドイッチ",
    greater: "不等号",
    "classic.tag": "定番の9×9", "mini.tag": "手軽な6×6", "large.tag": "じっくり16×16",
    "x.tag": "2本の対角線", "jigsaw.tag": "変形ブロック", "killer.tag": "枠と合計",
    "thermo.tag": "増える数字", "kropki.tag": "2種類の点", "sandwich.tag": "1と9の間",
    "greater.tag": "記号が手がかり",
    started: "プレイ中", solved: "クリア", "more-puzzles": "ほかの問題へ", back: "問題一覧",
    digit: "数字", given: "初期数字", mistake: "間違い", undo: "戻す", redo: "進む", erase: "消す",
    notes: "メモ", autonotes: "自動メモ", check: "確認", "all-right": "ここまで間違いはありません。",
    hint: "ヒント", nudge: "手筋", where: "場所", full: "理由", more: "詳しく", next: "次へ", apply: "適用",
    close: "閉じる", settings: "設定", language: "言語", theme: "テーマ", automatic: "自動",
    light: "ライト", dark: "ダーク", "show-wrong": "間違いをすぐに表示", failed: "うまくいきませんでした。",
    unsaved: "このブラウザではゲームを保存できません。", retry: "再試行",
    damaged: "保存データが壊れていたため、最初から始めます。",
  },
  zh: {
    title: "每日数独", resume: "继续", tier: "难度", beginner: "入门", easy: "简单",
    medium: "中等", hard: "困难", expert: "专家",
    classic: "经典", mini: "迷你", large: "大型", x: "对角线", jigsaw: "锯齿", killer: "杀手",
    thermo: "温度计", kropki: "黑白点", sandwich: "三明治", greater: "数比",
    "classic.tag": "标准9×9", "mini.tag": "轻松的6×6", "large.tag": "耐心的16×16",
    "x.tag": "两条对角线", "jigsaw.tag": "不规则区域", "killer.tag": "虚线框与和",
    "thermo.tag": "递增的数字", "kropki.tag": "两种圆点", "sandwich.tag": "1与9之间",
    "greater.tag": "比较大小",
    started: "进行中", solved: "已完成", "more-puzzles": "更多题目", back: "全部题目",
    digit: "数字", given: "已知数", mistake: "错误", undo: "撤销", redo: "重做", erase: "擦除",
    notes: "笔记", autonotes: "自动笔记", check: "检查", "all-right": "目前没有错误。", hint: "提示",
    nudge: "思路", where: "位置", full: "原因", more: "更多", next: "下一步", apply: "应用", close: "关闭",
    settings: "设置", language: "语言", theme: "主题", automatic: "自动", light: "浅色",
    dark: "深色", "show-wrong": "立即标出错误", failed: "操作未成功。", unsaved: "此浏览器无法保存游戏。",
    retry: "重试",
    damaged: "存档已损坏，游戏将重新开始。",
  },
};

/**
 * Returns a phrase in the page's language, or else its key, such as the name of a new kind.
 * @param {string} key
 */
const say = (key) => phrases[document.documentElement.lang]?.[key] ?? key;

/** @param {string} language */
function translatePage(language) {
  document.documentElement.lang = language;
  document.title = say("title");
  for (const element of all("[data-say]")) element.textContent = say(element.dataset.say ?? "");
  for (const element of all("[data-label]")) element.ariaLabel = say(element.dataset.label ?? "");
}

/**
 * @param {string} date like 2026-12-25
 * @param {Intl.DateTimeFormatOptions} parts
 */
const sayDate = (date, parts) => new Date(date).toLocaleDateString(document.documentElement.lang, { ...parts, timeZone: "UTC" });

/** @param {number} seconds */
function sayTime(seconds) {
  const whole = Math.floor(seconds) || 0; // a save may hold anything
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":").replace(/^00:/, "");
}

/** @param {number} digit from 1; those above 9 are letters, as in the picture */
const sayDigit = (digit) => digit.toString(36).toUpperCase();
