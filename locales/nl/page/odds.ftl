### What web/src/odds says.

odds-leads = { $name }: { $card } staat bovenaan.
odds-exact = De waarschijnlijkste enveloppen
odds-exact-about = Hierbij telt elke mogelijke verdeling van de kaarten mee. { $deals }.
odds-likely = Gezien hoe de anderen spelen
odds-seen = Wat de anderen van mijn kaarten hebben gezien
odds-chart = Hoe de kansen zijn veranderd
odds-audit = Wat als iets fout is ingevoerd?
