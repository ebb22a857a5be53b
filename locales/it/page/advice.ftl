### What web/src/advice says.

advice-enter-it = Annota questa ipotesi
advice-show-figures = Mostra i numeri
advice-reason = Il motivo
advice-choices-alone = Le tue scelte
advice-leading = Che cosa sembra esserci nella busta
advice-leading-about = Qui conta come giocano gli altri, quindi i numeri sono diversi dalle probabilità esatte della griglia.
advice-figures = I numeri
advice-at-entry = Evento { $event }:
advice-review-details = Mostra i dettagli
advice-review = Analisi
advice-choices = Quanto spesso vince ogni scelta
advice-rivals = A che punto sono gli altri
