### What web/src/grid says.

grid-rests-on = De gebeurtenissen waarop dit berust
grid-box =
    { $card }, { $name }: { $mark ->
        [yes] heeft de kaart
        [no] heeft de kaart niet
       *[maybe] { $chance }
    }
grid-open = onbeslist
grid-face-up = Open
grid-card = Kaart
grid-cards-held = Kaarten
grid-all-odds = Toon de kans in elk hokje
grid-pencil-key = Tik op een hokje om het te markeren, en nog eens om dat uit te gummen. De kaarten die je hebt gezien, zijn al voor je ingevuld.
grid-key = Een vinkje betekent "heeft" en een kruisje "heeft niet"; allebei zijn ze bewezen. Een getal is de kans in procenten, en de eerste kolom is de envelop. Nieuwe markeringen vallen op. Tik op een hokje voor de reden.
grid-pencil = Wat een tik markeert
grid-pencil-no = Heeft niet
grid-pencil-yes = Heeft
grid-check = Kijk mijn schema na
grid-marks = Je markeringen
grid-hint = Geef een hint
