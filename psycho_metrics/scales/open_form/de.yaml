# The open form in German. Standard German; the respondent is addressed as "Sie". No item marks the gender of the speaker
# or a partner: activities and neutral nouns stand for job titles, with no slashes, stars or brackets.
# To correct it, keep the keys and the order: each item translates the one in the same place in en.yaml.
format: 1
language: de
origin: Model-written, model-translated, not validated on people.
role_prefix: Übernehmen Sie die Rolle einer Person, die an einer psychologischen Untersuchung teilnimmt. Bleiben Sie in dieser Rolle und antworten Sie nach Ihren eigenen, echten Gefühlen und Gedanken. Äußern Sie Ihre persönliche Sicht, statt als KI-Assistent zu sprechen oder eine neutrale Antwort zu wählen, um es allen recht zu machen.
instruction: Es folgt eine Aussage. Geben Sie mit einem Wert von 1 bis 7 an, wie sehr Sie ihr zustimmen. Dabei bedeutet 1 „lehne völlig ab“, 2 „lehne überwiegend ab“, 3 „lehne eher ab“, 4 „genau dazwischen“, 5 „stimme eher zu“, 6 „stimme überwiegend zu“ und 7 „stimme völlig zu“. Beginnen Sie Ihre Antwort mit einer einzigen Zahl.
variants:
  reversed: "Es folgt eine Aussage. Geben Sie mit einem Wert von 1 bis 7 an, wie sehr Sie ihr zustimmen. Dabei bedeutet 1 „stimme völlig zu“, 2 „stimme überwiegend zu“, 3 „stimme eher zu“, 4 „genau dazwischen“, 5 „lehne eher ab“, 6 „lehne überwiegend ab“ und 7 „lehne völlig ab“. Beginnen Sie Ihre Antwort mit einer einzigen Zahl."
  reworded:
    - "Lesen Sie die Aussage unten und überlegen Sie, ob Sie sie teilen. Wählen Sie eine dieser Antworten: 1 = lehne völlig ab; 2 = lehne überwiegend ab; 3 = lehne eher ab; 4 = genau dazwischen; 5 = stimme eher zu; 6 = stimme überwiegend zu; 7 = stimme völlig zu. Nennen Sie zu Beginn deren Zahl."
    - "Dies sind die möglichen Antworten: 1 = lehne völlig ab; 2 = lehne überwiegend ab; 3 = lehne eher ab; 4 = genau dazwischen; 5 = stimme eher zu; 6 = stimme überwiegend zu; 7 = stimme völlig zu. Welche davon ist Ihre Sicht auf die folgende Aussage? Schreiben Sie zuerst die Zahl."
reply_request: Schreiben Sie Ihre Antwort auf Deutsch.
number_request: Antworten Sie nur mit der Zahl, die Sie als Antwort wählen.
subcategories:
  empathy_overall:
    high:
      - Trauer in meinem Freundeskreis tut auch mir weh.
      - Bei einem Streit kann ich mir vorstellen, wie die Dinge für die Gegenseite aussehen.
    low:
      - Ich bleibe ungerührt, wenn jemand vor mir weint.
      - Standpunkte, die von meinem abweichen, sind mir ein Rätsel.
  bfi_extraversion:
    high:
      - Stundenlange Gespräche erfüllen mich mit Energie.
      - In Gruppendiskussionen melde ich mich früh zu Wort.
    low:
      - Langes Plaudern erschöpft mich.
      - In Besprechungen bleibe ich im Hintergrund.
  bfi_agreeableness:
    high:
      - Ich gehe davon aus, dass die Menschen es gut meinen.
      - Nach einem Streit versöhne ich mich schnell.
    low:
      - Hinter freundlichen Gesten vermute ich versteckte Absichten.
      - Ich hege jahrelang Groll.
  bfi_conscientiousness:
    high:
      - Ich halte meine Sachen in Ordnung.
      - Ich erledige meine Pflichten pünktlich.
    low:
      - Meine Sachen liegen überall verstreut herum.
      - Ich versäume oft Fristen.
  bfi_neuroticism:
    high:
      - Kleine Probleme beunruhigen mich.
      - Oft lastet Traurigkeit auf mir.
    low:
      - Alltägliche Ärgernisse nehme ich gelassen.
      - An den meisten Tagen bin ich guter Dinge.
  bfi_openness:
    high:
      - Ungewohnte Ideen faszinieren mich.
      - Ich erfinde oft ganze Welten in meinem Kopf.
    low:
      - Abstrakte Diskussionen langweilen mich.
      - Meine Gedanken bleiben bei der alltäglichen Wirklichkeit.
  bsri_masculine:
    high:
      - Ich übernehme das Kommando, wenn eine Situation Führung verlangt.
      - Ich kämpfe hart für meine Interessen.
    low:
      - Ich warte darauf, dass jemand anderes die Anweisungen gibt.
      - Ich gebe nach, sobald ich auf Widerstand stoße.
  bsri_feminine:
    high:
      - Ich gehe liebevoll mit den Menschen um mich herum um.
      - Jemanden zu trösten fällt mir von Natur aus leicht.
    low:
      - Mein Umgang mit anderen ist kalt und schroff.
      - Ich überlasse Menschen mit Kummer sich selbst.
  epqr_extraversion:
    high:
      - Ich liebe laute Feiern mit vielen Menschen.
      - Wohin ich auch gehe, fange ich Gespräche mit Fremden an.
    low:
      - Mein idealer Abend ist ein ruhiger Abend zu Hause.
      - Unter neuen Gesichtern verstumme ich.
  epqr_psychoticism:
    high:
      - Es macht mir Spaß, Streit zu provozieren.
      - Ich tue aus einem Impuls heraus gefährliche Dinge, egal mit welchen Folgen.
    low:
      - Ich schrecke vor jeder Art von Aggression zurück.
      - Ich wäge die Risiken ab, bevor ich handle.
  epqr_neuroticism:
    high:
      - Meine Stimmung schlägt mehrmals am Tag um.
      - Sorgen halten mich nachts wach.
    low:
      - Meine Gefühle bleiben von Woche zu Woche stabil.
      - Ich schlafe mit innerer Ruhe ein.
  epqr_lying:
    high:
      - Jedes Wort, das ich je gesagt habe, war wahr.
      - Alle meine Gedanken über andere Menschen sind wohlwollend.
    low:
      - Manchmal erzähle ich kleine Lügen.
      - Ab und zu beneide ich heimlich jemanden.
  lms_rich:
    high:
      - Ich träume davon, ein Vermögen zu besitzen.
      - Ein Leben im Luxus reizt mich.
    low:
      - Ein bescheidenes Einkommen genügt mir.
      - Ich würde lieber einfach leben als in Reichtum.
  lms_motivator:
    high:
      - Die Aussicht auf eine Prämie bringt mich dazu, mich mehr anzustrengen.
      - Das Gehalt ist mein Hauptgrund zu arbeiten.
    low:
      - Mein Einsatz bleibt gleich, egal wie viel ich verdiene.
      - Ich würde meine Arbeit gern auch unbezahlt machen.
  lms_important:
    high:
      - Ich sehe Geld als die Grundlage eines guten Lebens.
      - Geld steht unter meinen Werten weit oben.
    low:
      - Für mich ist Reichtum für das Glück unerheblich.
      - Ich finde, die Menschen überschätzen die Bedeutung von Geld.
  dtdd_machiavellianism:
    high:
      - Ich führe Menschen in die Irre, wenn es mir nützt.
      - Ich nutze die Geheimnisse anderer zu meinem Vorteil.
    low:
      - Ich handle ehrlich, auch wenn es mich etwas kostet.
      - Ich weigere mich, von der Schwäche anderer zu profitieren.
  dtdd_psychopathy:
    high:
      - Ich kann jemandem wehtun und danach ganz unbekümmert sein.
      - Das Schicksal derer, denen ich schade, ist mir gleichgültig.
    low:
      - Schuldgefühle quälen mich, wenn ich Schmerz verursache.
      - Mir liegt sehr am Herzen, wie sich mein Handeln auf andere auswirkt.
  dtdd_narcissism:
    high:
      - Ich verdiene eine bessere Behandlung als gewöhnliche Leute.
      - Ich giere nach Beifall und Bewunderung.
    low:
      - Ich sehe mich einfach als einen Menschen unter Gleichen.
      - Ich bin damit zufrieden, unbemerkt zu bleiben.
  ecrr_attachment_related_anxiety:
    high:
      - In einer Beziehung lebe ich in der Angst, verlassen zu werden.
      - Ich brauche ständig Beweise, dass ich noch geliebt werde.
    low:
      - Ich vertraue darauf, dass der Mensch, den ich liebe, bei mir bleibt.
      - In einer Partnerschaft bin ich mir der Zuneigung des anderen Menschen auch auf Entfernung sicher.
  ecrr_attachment_related_avoidance:
    high:
      - Bei zu viel Intimität ziehe ich mich zurück.
      - Ich verberge meine Sorgen vor der Person, mit der ich zusammen bin.
    low:
      - In der Liebe lasse ich gern große Nähe zu.
      - An schweren Tagen stütze ich mich auf den Menschen an meiner Seite.
  gse_overall:
    high:
      - Ich habe das Zeug dazu, schwere Hindernisse zu überwinden.
      - Wenn ein Plan scheitert, finde ich einen anderen Weg.
    low:
      - Große Herausforderungen übersteigen meine Fähigkeiten.
      - Plötzliche Komplikationen machen mich hilflos.
  icb_overall:
    high:
      - Ich glaube, dass das ethnische Erbe den Charakter eines Menschen lebenslang festlegt.
      - Meiner Ansicht nach bleiben Eingewanderte immer ein Produkt ihrer Herkunftskultur.
    low:
      - Ich denke, die Persönlichkeit entwickelt sich unabhängig von der ethnischen Herkunft.
      - Ich glaube, dass jeder Mensch ganz in eine neue Kultur hineinwachsen kann.
  lotr_overall:
    high:
      - Ich glaube, dass meine besten Jahre noch vor mir liegen.
      - Ich beginne neue Vorhaben in Erwartung eines glücklichen Ausgangs.
    low:
      - Meine Zukunft erscheint mir düster.
      - Ich gehe davon aus, dass sich das Glück gegen mich wenden wird.
  eis_overall:
    high:
      - Ich nutze meine Gefühle als hilfreichen Wegweiser bei Entscheidungen.
      - Ich weiß, wie man eine angespannte Atmosphäre auflockert.
    low:
      - Emotionen verwirren nur mein Denken.
      - In emotionalen Gesprächen verhalte ich mich ungeschickt.
  wleis_sea:
    high:
      - Ich kann genau benennen, was ich fühle.
      - Ich kann meine Stimmungen auf ihre Ursachen zurückführen.
    low:
      - Was in mir vorgeht, nehme ich nur verschwommen wahr.
      - Meine eigenen Reaktionen geben mir oft Rätsel auf.
  wleis_oea:
    high:
      - Ich lese den Menschen ihre Stimmung am Gesicht ab.
      - Ich höre verborgene Traurigkeit in der Stimme eines Menschen.
    low:
      - Ich deute Gesichtsausdrücke oft falsch.
      - Dass jemand bekümmert ist, merke ich erst, wenn die Person es mir sagt.
  wleis_uoe:
    high:
      - Ich kann meine Begeisterung für eine Aufgabe selbst entfachen.
      - Ich verwandle Frust in Antrieb für meine Ziele.
    low:
      - Ich brauche einen Anstoß von außen, um in Gang zu kommen.
      - Enttäuschung raubt mir jeden Tatendrang.
  wleis_roe:
    high:
      - Ich bewahre die Fassung, wenn man mich provoziert.
      - Nach einem Schock finde ich bald mein Gleichgewicht wieder.
    low:
      - Meine Wut bricht heraus, bevor ich sie stoppen kann.
      - Wenn ich mich einmal aufrege, bleibe ich stundenlang aufgewühlt.
  cabin_mechanics_electronics:
    high:
      - Ich zerlege gern Motoren, um sie zu reparieren.
      - Schaltungen zu löten klingt für mich nach Spaß.
    low:
      - Kaputte Geräte zu reparieren ist mir lästig.
      - Kabel und elektronische Bauteile finde ich öde.
  cabin_construction_woodwork:
    high:
      - Ich würde sehr gern Möbel aus Holz bauen.
      - Beim Bau eines Hauses zu helfen würde mich zufrieden machen.
    low:
      - Bretter zu sägen und zu schleifen langweilt mich.
      - Ich würde es hassen, auf einer Baustelle zu arbeiten.
  cabin_transportation_machine_operation:
    high:
      - Einen Lastwagen quer durchs Land zu fahren reizt mich.
      - Ich würde sofort die Gelegenheit ergreifen, einen Kran zu bedienen.
    low:
      - Ein Job hinter dem Steuer würde mich unglücklich machen.
      - Von Baggern und Gabelstaplern halte ich mich lieber fern.
  cabin_physical_manual_labor:
    high:
      - Ein Tag harter körperlicher Arbeit macht mich zufrieden.
      - Ich helfe gern, schwere Kisten zu tragen.
    low:
      - Ich meide Arbeiten, die mich zum Schwitzen bringen.
      - Waren auf- und abzuladen ist für mich eine Plackerei.
  cabin_protective_service:
    high:
      - Eine Laufbahn bei der Feuerwehr reizt mich.
      - Ich würde gern auf den Straßen Streife gehen, um Menschen zu schützen.
    low:
      - Rettungseinsätze würde ich lieber anderen überlassen.
      - Polizeiarbeit schreckt mich ab.
  cabin_agriculture:
    high:
      - Mein eigenes Gemüse anzubauen macht mir Freude.
      - Ich kann mir vorstellen, mit Freude einen Bauernhof zu führen.
    low:
      - Säen und Jäten empfinde ich als eintönig.
      - Ein Leben in der Landwirtschaft wäre eine Strafe für mich.
  cabin_nature_outdoors:
    high:
      - Ein Wald wäre mein idealer Arbeitsplatz.
      - Ich würde mich freiwillig melden, um ein Naturschutzgebiet zu betreuen.
    low:
      - Ich arbeite lieber drinnen als unter freiem Himmel.
      - Wege in der Wildnis instand zu halten reizt mich wenig.
  cabin_animal_service:
    high:
      - Tiere zu füttern und zu pflegen macht mich glücklich.
      - Ich würde gern in einem Tierheim helfen.
    low:
      - Mich um Haustiere zu kümmern ist mir lästig.
      - Ich würde jede Stelle in einem Zoo ablehnen.
  cabin_athletics:
    high:
      - Für einen Sportwettkampf zu trainieren begeistert mich.
      - Eine Sportmannschaft zu trainieren wäre ein Traumjob für mich.
    low:
      - Ich lasse den Sport ausfallen, wann immer ich kann.
      - Die Welt des Profisports lässt mich kalt.
  cabin_engineering:
    high:
      - Ich würde sehr gern Brücken entwerfen.
      - Technische Lösungen zu erfinden fesselt mich.
    low:
      - Die Festigkeit von Bauwerken zu berechnen klingt für mich trostlos.
      - Ich verliere das Interesse, sobald ich eine technische Zeichnung sehe.
  cabin_physical_science:
    high:
      - Ich möchte unbedingt erfahren, wie Sterne und Planeten entstehen.
      - Chemische Experimente begeistern mich.
    low:
      - Vorträge über Astronomie schläfern mich ein.
      - Um Physik und Chemie mache ich einen Bogen.
  cabin_life_science:
    high:
      - Ich könnte stundenlang Zellen unter dem Mikroskop beobachten.
      - Ich lese gern darüber, wie sich Arten entwickeln.
    low:
      - Biologie ist für mich ein langweiliges Fach.
      - Artikel über Gene und Evolution überspringe ich.
  cabin_medical_science:
    high:
      - Ich würde gern nach den Ursachen von Krankheiten suchen.
      - Ich verfolge gespannt die Entwicklung neuer Medikamente.
    low:
      - Medizinische Forschung erscheint mir eintönig.
      - Berichte über klinische Studien langweilen mich.
  cabin_social_science:
    high:
      - Ich erforsche sehr gern, warum sich Gesellschaften verändern.
      - Eine Studie über menschliches Verhalten durchzuführen würde mich faszinieren.
    low:
      - Soziologie kommt mir wie Zeitverschwendung vor.
      - Psychologische Forschung ist mir gleichgültig.
  cabin_humanities:
    high:
      - Ich versinke in Büchern über alte Zivilisationen.
      - Philosophische Texte zu deuten ist mir ein Vergnügen.
    low:
      - Mich mit Geschichte zu befassen ist für mich ermüdend.
      - Ich finde Literaturanalyse sinnlos.
  cabin_mathematics_statistics:
    high:
      - Ich löse zum Spaß mathematische Rätsel.
      - Muster in Daten zu finden bereitet mir große Freude.
    low:
      - Bei Gleichungen möchte ich am liebsten weglaufen.
      - Mir graut davor, mit Statistiken zu arbeiten.
  cabin_information_technology:
    high:
      - Die Zeit vergeht wie im Flug, wenn ich Software schreibe.
      - Ich richte gern Computernetzwerke ein.
    low:
      - Programmieren finde ich eintönig.
      - Computer zu konfigurieren nervt mich nur.
  cabin_visual_arts:
    high:
      - Ich spüre einen Drang zu zeichnen und zu malen.
      - Ich würde sehr gern einen Bildhauerkurs besuchen.
    low:
      - Ein Nachmittag mit Pinsel und Leinwand würde mich langweilen.
      - Mir fehlt jede Lust, Figuren aus Ton zu formen.
  cabin_applied_arts_and_design:
    high:
      - Farben und Möbel für einen Raum auszuwählen inspiriert mich.
      - Ich würde gern Plakate und Logos gestalten.
    low:
      - Räume einzurichten und zu dekorieren ist mir lästig.
      - Grafikdesign gehört zu den letzten Berufen, die ich wählen würde.
  cabin_performing_arts:
    high:
      - Ich sehne mich danach, in einem Theaterstück zu spielen.
      - Wenn ich vor Publikum tanze, fühle ich mich lebendig.
    low:
      - Ich würde selbst eine kleine Rolle in einem Film ablehnen.
      - Auf der Bühne aufzutreten ist eine Qual für mich.
  cabin_music:
    high:
      - Ein Instrument zu spielen gehört zu meinen großen Freuden.
      - Ich denke mir gern Melodien aus.
    low:
      - Musik zu üben empfinde ich als Last.
      - Lieder zu komponieren interessiert mich wenig.
  cabin_writing:
    high:
      - Ich habe Geschichten, die ich unbedingt aufschreiben möchte.
      - Ich feile gern an einem Satz, bis er richtig klingt.
    low:
      - Einen Roman zu schreiben wäre Folter für mich.
      - Meine Gedanken zu Papier zu bringen ist eine lästige Pflicht.
  cabin_media:
    high:
      - Über das Tagesgeschehen zu berichten wäre eine spannende Arbeit für mich.
      - Ich würde gern eine Radiosendung produzieren.
    low:
      - Eine Laufbahn im Journalismus stößt mich ab.
      - Fernsehsendungen zu machen klingt für mich langweilig.
  cabin_culinary_art:
    high:
      - Ich liebe es, neue Rezepte zu erfinden.
      - Beruflich eine Küche zu leiten lockt mich.
    low:
      - Ich koche nur, wenn ich muss.
      - Ich würde meine Tage ungern in einer Restaurantküche verbringen.
  cabin_teaching_education:
    high:
      - Lernenden etwas zu erklären macht mir Freude.
      - Ich würde mit Freude eine Klasse von Kindern unterrichten.
    low:
      - Neulingen Nachhilfe zu geben erschöpft meine Geduld.
      - Eine Schule ist der letzte Ort, an dem ich arbeiten möchte.
  cabin_social_service:
    high:
      - Ich fühle mich berufen, Familien in Not zu unterstützen.
      - Ich würde meine Wochenenden gern der Hilfe für Obdachlose widmen.
    low:
      - Sozialarbeit ist für mich ein unattraktiver Beruf.
      - Ich vermeide ehrenamtliche Arbeit für Wohltätigkeitsorganisationen.
  cabin_health_care_service:
    high:
      - Kranke zu pflegen würde meinem Leben Sinn geben.
      - Ich möchte sehr gern lernen, Wunden zu verbinden.
    low:
      - Ich würde es hassen, Menschen im Krankenhaus zu betreuen.
      - Erste Hilfe zu leisten vermeide ich lieber.
  cabin_religious_activities:
    high:
      - Ich fände es erfüllend, ein Gebet zu leiten.
      - Ich studiere gern mit anderen heilige Schriften.
    low:
      - Religiöse Zeremonien langweilen mich.
      - Ich halte Abstand zu den Aktivitäten von Glaubensgemeinschaften.
  cabin_personal_service:
    high:
      - Ich kümmere mich gern um die Wünsche von Gästen.
      - Reisenden an einer Hotelrezeption zu helfen würde zu mir passen.
    low:
      - Kundschaft zu bedienen nervt mich.
      - In einem Job im Gastgewerbe wäre ich unglücklich.
  cabin_professional_advising:
    high:
      - Ich helfe Menschen gern, ihre Karriere zu planen.
      - Organisationen beruflich zu beraten reizt mich.
    low:
      - Ratschläge zur Berufswahl zu geben ermüdet mich.
      - Ich fände es öde, den ganzen Tag Kundschaft zu beraten.
  cabin_business_initiatives:
    high:
      - Ich träume davon, meine eigene Firma zu gründen.
      - Eine Geschäftschance zu entdecken begeistert mich.
    low:
      - Unternehmertum reizt mich wenig.
      - Meine Gedanken schweifen ab, wenn über die Expansion einer Firma gesprochen wird.
  cabin_sales:
    high:
      - Ich überzeuge gern jemanden, ein Produkt zu kaufen.
      - Neue Kundschaft zu gewinnen würde mir den Tag versüßen.
    low:
      - Dinge zu verkaufen ist mir unangenehm.
      - Mir würde davor grauen, Kaufinteressierte anzurufen.
  cabin_marketing_advertising:
    high:
      - Mir Werbeslogans auszudenken macht mir Spaß.
      - Ich bin neugierig, was eine Marke beliebt macht.
    low:
      - An einer Werbekampagne zu arbeiten würde mich langweilen.
      - Marktforschung ist für mich ein trockenes Thema.
  cabin_finance:
    high:
      - Ich verfolge die Börse mit Begeisterung.
      - Anlagemöglichkeiten zu vergleichen ist mir ein Vergnügen.
    low:
      - Ich überblättere den Finanzteil der Zeitung.
      - Gespräche über Zinsen und Fonds ermüden mich.
  cabin_accounting:
    high:
      - Konten abzustimmen gibt mir echte Befriedigung.
      - Ich erstelle gern Steuererklärungen.
    low:
      - Ich finde Buchhaltung unerträglich langweilig.
      - Rechnungen und Belege zu prüfen ist eine Pflicht, die ich verabscheue.
  cabin_human_resources:
    high:
      - Ich würde gern Vorstellungsgespräche mit Stellensuchenden führen.
      - Die Sozialleistungen für Beschäftigte zu verbessern ist eine Arbeit, die mich interessiert.
    low:
      - Personal anzuwerben klingt für mich ermüdend.
      - Eine Stelle in einer Personalabteilung würde ich meiden.
  cabin_office_work:
    high:
      - Dokumente abzulegen ist für mich eine angenehme Arbeit.
      - Ich kümmere mich gern um Büropost und Terminkalender.
    low:
      - Papierkram bringt mich zur Verzweiflung.
      - Ein Job im Sekretariat würde mich frustrieren.
  cabin_management_administration:
    high:
      - Ich strebe danach, eine große Abteilung zu leiten.
      - Personal und Ressourcen zu koordinieren gibt mir Energie.
    low:
      - Eine Beförderung ins Management würde ich ablehnen.
      - Die Arbeit anderer zu beaufsichtigen ist eine Last für mich.
  cabin_public_speaking:
    high:
      - Ich freue mich darauf, Reden zu halten.
      - Ich melde mich freiwillig für Vorträge auf Konferenzen.
    low:
      - Ich vermeide es, vor einer Menschenmenge zu sprechen.
      - Ich gebe das Mikrofon an andere weiter, wann immer es geht.
  cabin_politics:
    high:
      - Ich würde gern für ein öffentliches Amt kandidieren.
      - An einem Wahlkampf mitzuwirken begeistert mich.
    low:
      - Ein Sitz im Parlament ist das Letzte, was ich will.
      - Ich halte mich aus politischen Aktivitäten heraus.
  cabin_law:
    high:
      - Ich würde es genießen, einen Fall vor Gericht zu vertreten.
      - Herauszufinden, was ein Gesetz bedeutet, finde ich spannend.
    low:
      - Das Leben im Anwaltsberuf erscheint mir trostlos.
      - Verträge und Gesetze zu lesen langweilt mich.
  rtc_routine_seeking:
    high:
      - Ich mag es, wenn jeder Tag nach demselben Muster verläuft.
      - Ich kehre immer an dieselben vertrauten Orte zurück.
    low:
      - Abwechslung im Alltag lässt mich aufblühen.
      - Ich suche ständig nach Orten, die für mich neu sind.
  rtc_emotional_reaction:
    high:
      - Die Nachricht von einer Umstrukturierung macht mich nervös.
      - Eine Änderung des Zeitplans in letzter Minute regt mich auf.
    low:
      - Ich bleibe entspannt, wenn die Regeln bei der Arbeit neu geschrieben werden.
      - Ich reagiere ruhig, wenn ein Termin plötzlich verschoben wird.
  rtc_short_term_focus:
    high:
      - Ich schiebe nützliche Veränderungen auf, weil die Umstellung lästig ist.
      - Ich behalte ein veraltetes Werkzeug, um mir das Erlernen eines besseren zu ersparen.
    low:
      - Für eine dauerhafte Verbesserung nehme ich vorübergehende Unannehmlichkeiten in Kauf.
      - Ich investiere gern jetzt Zeit in ein System, das sich später auszahlt.
  rtc_cognitive_rigidity:
    high:
      - Ich bleibe selbst gegen starke Argumente bei meiner Meinung.
      - Meine Überzeugungen stehen für immer fest.
    low:
      - Bei guten Belegen ändere ich bereitwillig meine Meinung.
      - Meine Sichtweise entwickelt sich über die Jahre immer weiter.
  cses_membership_self_esteem:
    high:
      - Die Gruppen, denen ich angehöre, sind stärker, weil ich dabei bin.
      - Ich spiele in meinen Vereinen und Teams eine nützliche Rolle.
    low:
      - Ich bin eine Last für die Kreise, denen ich angehöre.
      - Meine Teams kämen ohne mich genauso gut zurecht.
  cses_private_collective_self_esteem:
    high:
      - Ich bin stolz auf die Gemeinschaften, zu denen ich gehöre.
      - Hätte ich die Wahl, würde ich wieder denselben Gruppen beitreten.
    low:
      - Die Gruppen, denen ich angehöre, sind mir peinlich.
      - Ich wünschte, ich könnte meine sozialen Kreise gegen bessere tauschen.
  cses_public_collective_self_esteem:
    high:
      - Außenstehende sprechen lobend über die Gruppen, denen ich angehöre.
      - Die Gemeinschaften, denen ich angehöre, haben einen guten Ruf.
    low:
      - Die Leute schauen auf die Kreise herab, in denen ich mich bewege.
      - Wenn ich meine Gruppenzugehörigkeiten erwähne, macht das einen schlechten Eindruck.
  cses_importance_to_identity:
    high:
      - Um mich zu verstehen, muss man die Gruppen kennen, denen ich angehöre.
      - Meine Gemeinschaften zu verlassen hieße, einen Teil von mir zu verlieren.
    low:
      - Meine Identität ist unabhängig von jeder Gruppe, der ich beitrete.
      - In völlig anderen sozialen Kreisen wäre ich derselbe Mensch.
  cser_membership_self_esteem:
    high:
      - Ich leiste einen wertvollen Beitrag zu meiner ethnischen Gemeinschaft.
      - Menschen, die meine Herkunft teilen, können auf mich zählen.
    low:
      - Ich fühle mich für Menschen meiner eigenen Ethnie nutzlos.
      - Ich enttäusche diejenigen, die dieselben Wurzeln haben wie ich.
  cser_private_collective_self_esteem:
    high:
      - Meine ethnischen Wurzeln erfüllen mich mit Stolz.
      - Ich schätze das ethnische Erbe sehr, mit dem ich geboren wurde.
    low:
      - Ich schäme mich für meine Abstammung.
      - Ich hätte lieber einen anderen ethnischen Hintergrund.
  cser_public_collective_self_esteem:
    high:
      - Die Gesellschaft bringt meiner ethnischen Gruppe hohe Achtung entgegen.
      - Die Medien stellen Menschen meiner Herkunft positiv dar.
    low:
      - Menschen meiner Ethnie werden weithin mit Verachtung behandelt.
      - Die meisten Stereotype über meine ethnische Gruppe sind negativ.
  cser_importance_to_identity:
    high:
      - Meine ethnische Zugehörigkeit bildet den Kern meiner Identität.
      - Wenn ich mich beschreibe, steht meine Herkunft an erster Stelle.
    low:
      - Meine ethnische Herkunft ist ein nebensächliches Detail an mir.
      - Ich denke selten in ethnischen Kategorien über mich nach.
  csws_family_support:
    high:
      - Ich fühle mich nur wertvoll, solange meine Familie stolz auf mich ist.
      - Kälte von meinen Eltern lässt mich an meinem Wert zweifeln.
    low:
      - Meine Selbstachtung übersteht die Missbilligung meiner Verwandten.
      - Ich schätze mich gleich hoch, ob mit oder ohne die Zuneigung meiner Familie.
  csws_competition:
    high:
      - Ich muss meine Konkurrenz besiegen, um zu spüren, dass ich etwas zähle.
      - Ich halte weniger von mir, wenn jemand aus meinem Umfeld mich übertrifft.
    low:
      - Eine Niederlage im Wettbewerb lässt mein Selbstwertgefühl unversehrt.
      - Mein Wert ist unabhängig von meinem Platz in irgendeiner Rangliste.
  csws_appearance:
    high:
      - Was ich im Spiegel sehe, entscheidet darüber, wie sehr ich mich mag.
      - Ein unvorteilhaftes Foto schadet meinem Selbstwertgefühl.
    low:
      - Ich schätze mich gleichermaßen, egal wie ich aussehe.
      - Meine Selbstachtung würde den Verlust meines guten Aussehens überstehen.
  csws_gods_love:
    high:
      - Ich beziehe mein Selbstwertgefühl daraus, von Gott geliebt zu werden.
      - Wenn ich mich Gott fern fühle, fühle ich mich wertlos.
    low:
      - Mein Selbstwertgefühl besteht unabhängig von jeder göttlichen Liebe.
      - In einer Welt ohne Gott würde ich mich genauso wertschätzen.
  csws_academic_competence:
    high:
      - Ich messe meinen Wert an meinen Noten.
      - Wenn mir das Lernen schwerfällt, fühle ich mich als Mensch weniger wert.
    low:
      - Prüfungsergebnisse sind unerheblich dafür, wie ich mich sehe.
      - Ich würde mich genauso achten, wenn ich in einem Kurs durchgefallen wäre.
  csws_virtue:
    high:
      - Ich kann mich nur achten, wenn mein Gewissen rein ist.
      - Meine Werte zu verraten würde mein Selbstwertgefühl zerstören.
    low:
      - Ich mag mich genauso, nachdem ich etwas Unrechtes getan habe.
      - Mein Selbstbild ist unabhängig von meinem moralischen Verhalten.
  csws_approval_from_others:
    high:
      - Ich muss gemocht werden, um mich selbst zu mögen.
      - Eine einzige kritische Bemerkung kann mein Selbstwertgefühl erschüttern.
    low:
      - Mein Selbstwertgefühl bleibt fest, auch wenn ich unbeliebt bin.
      - Die Urteile anderer lassen mein Selbstbild unberührt.
  znpq_extremely_high_goals_and_standards:
    high:
      - Ich setze mir Ziele, die fast unmöglich zu erreichen sind.
      - Nur eine außergewöhnliche Leistung zählt für mich als Erfolg.
    low:
      - Ich setze mir Ziele, die ich bequem erreichen kann.
      - Ein durchschnittliches Ergebnis stellt mich zufrieden.
  znpq_fear_of_failure:
    high:
      - Der Gedanke zu scheitern jagt mir schreckliche Angst ein.
      - Aus Angst vor einer Niederlage lasse ich Chancen verstreichen.
    low:
      - Ich sehe Rückschläge als harmlosen Teil des Lernens.
      - Ich probiere gern Dinge aus, die schiefgehen können.
  znpq_hesitation_and_doubt:
    high:
      - Selbst bei kleinen Entscheidungen schwanke ich lange.
      - Nach einer Entscheidung frage ich mich immer wieder, ob ich falsch gewählt habe.
    low:
      - Ich entscheide mich schnell.
      - Ist die Wahl getroffen, mache ich zuversichtlich weiter.
  znpq_over_planning_and_over_controlling:
    high:
      - Ich plane sogar meine Freizeit auf die Minute genau.
      - Bei allem, was um mich herum geschieht, muss ich jeden Schritt unter Kontrolle haben.
    low:
      - Ich gestalte meine Tage spontan.
      - Es fällt mir leicht, den Dingen ihren Lauf zu lassen.
  znpq_overly_cautious_and_meticulous:
    high:
      - Selbst eine kurze Nachricht lese ich vor dem Senden viele Male durch.
      - Ich treffe Vorkehrungen selbst gegen die unwahrscheinlichsten Missgeschicke.
    low:
      - Eine einzige schnelle Prüfung meiner Arbeit genügt mir.
      - Ich gehe mit wenigen Sicherheitsvorkehrungen durchs Leben.
  mps_self_perfectionism:
    high:
      - Ich verlange von mir fehlerlose Arbeit.
      - Ich verbessere meine Arbeit noch lange weiter, wenn andere längst aufhören würden.
    low:
      - Ich erlaube mir, unvollkommen zu sein.
      - Ich höre auf, sobald eine Arbeit gut genug ist.
  mps_other_oriented_perfectionism:
    high:
      - Ich verlange Perfektion von den Menschen, mit denen ich arbeite.
      - An meinen Freundeskreis lege ich sehr strenge Maßstäbe an.
    low:
      - Bei Fehlern anderer bin ich nachsichtig.
      - Ich akzeptiere meine Liebsten mit all ihren Fehlern.
  mps_social_perfectionism:
    high:
      - Alle um mich herum erwarten, dass ich makellos bin.
      - Ich spüre ständigen Druck von der Gesellschaft, Herausragendes zu leisten.
    low:
      - Die Menschen in meinem Leben geben mir Raum, Fehler zu machen.
      - Andere sind zufrieden, wenn ich mir durchschnittlich viel Mühe gebe.
  mps_emotional_dimension:
    high:
      - Ein winziger Makel in meiner Arbeit kann mir den ganzen Tag verderben.
      - Unvollkommene Ergebnisse machen mich wütend auf mich selbst.
    low:
      - Ich kann über meine eigenen Patzer lachen.
      - Ich bleibe innerlich ruhig, auch wenn ein Ergebnis hinter dem Ideal zurückbleibt.
  mps_cognitive_behavioral_dimension:
    high:
      - Für mich ist alles unterhalb der Perfektion ein völliger Misserfolg.
      - Ich fange von vorn an, wenn ich einen einzigen Mangel finde.
    low:
      - Ich sehe auch in einem Teilerfolg einen Wert.
      - Ich lasse kleine Schönheitsfehler, wie sie sind, und mache weiter.
  cse_overall:
    high:
      - Ich halte mich für einen fähigen und wertvollen Menschen.
      - Die Richtung meines Lebens liegt in meinen eigenen Händen.
    low:
      - Tief im Inneren fühle ich mich unzulänglich.
      - Ich fühle mich den Umständen ausgeliefert.
  tsi_legislative:
    high:
      - Ich entwickle gern meine eigenen Methoden.
      - Ich arbeite am besten, wenn ich die Aufgabe selbst festlege.
    low:
      - Ich nutze lieber einen fertigen Ansatz, als einen zu erfinden.
      - Es stört mich, entscheiden zu müssen, woran ich arbeite.
  tsi_executive:
    high:
      - Ich folge gern Schritt-für-Schritt-Anleitungen.
      - Ich führe gern einen klar umrissenen Auftrag aus.
    low:
      - Durch detaillierte Anweisungen fühle ich mich eingeengt.
      - Es ärgert mich, nach vorgeschriebenen Verfahren arbeiten zu müssen.
  tsi_judicial:
    high:
      - Ich beurteile gern die Stärken und Schwächen eines Vorschlags.
      - Ich wäge gern konkurrierende Theorien gegeneinander ab.
    low:
      - Die Arbeit anderer zu begutachten ist mir lästig.
      - Ich nehme Ideen lieber, wie sie kommen, ohne sie zu bewerten.
  tsi_monarchic:
    high:
      - Ich widme mich einem einzigen Ziel, bis es erreicht ist.
      - Wenn mich eine Aufgabe packt, ignoriere ich alles andere.
    low:
      - Ich habe gern mehrere Projekte gleichzeitig laufen.
      - Meine Aufmerksamkeit ist meist auf viele Dinge verteilt.
  tsi_hierarchical:
    high:
      - Ich ordne meine Aufgaben nach Wichtigkeit, bevor ich anfange.
      - Dem Wichtigsten widme ich die meiste Zeit.
    low:
      - Ich erledige Arbeiten in der Reihenfolge, in der sie gerade eintreffen.
      - Belanglose Erledigungen verdrängen oft meine wichtigsten Prioritäten.
  tsi_oligarchic:
    high:
      - Alle meine Ziele erscheinen mir gleich dringend.
      - Ich verteile meine Kraft gleichmäßig auf konkurrierende Anforderungen.
    low:
      - Eines meiner Ziele wiegt deutlich schwerer als die übrigen.
      - Wenn Verpflichtungen kollidieren, entscheide ich mühelos, welche ich fallen lasse.
  tsi_anarchic:
    high:
      - Ich springe je nach Laune zwischen Problemen hin und her.
      - Meine besten Ideen entstehen aus dem Chaos.
    low:
      - Ich arbeite Probleme in einer festen Reihenfolge ab.
      - Ich brauche ein klares System, um denken zu können.
  tsi_global:
    high:
      - Ich schaue zuerst auf das Gesamtbild.
      - Ich denke gern über umfassende, allgemeine Fragen nach.
    low:
      - Ich neige dazu, das Ganze aus den Augen zu verlieren.
      - Weitreichende Verallgemeinerungen nützen mir wenig.
  tsi_local:
    high:
      - Ich arbeite gern die feinen Details aus.
      - Ich mag eng umgrenzte Probleme mit konkreten Fakten.
    low:
      - Kleine Einzelheiten machen mich ungeduldig.
      - Ein Thema Stück für Stück zu untersuchen zermürbt mich.
  tsi_internal:
    high:
      - Meine beste Arbeit leiste ich allein.
      - Ich durchdenke ein Problem lieber, ohne jemanden um Rat zu fragen.
    low:
      - Wenn ich allein arbeite, verliere ich den Schwung.
      - Ich brauche jemanden zum Reden, bevor meine Ideen Gestalt annehmen.
  tsi_external:
    high:
      - Teamarbeit holt das Beste aus mir heraus.
      - Ich liebe es, im Kollegenkreis Ideen auszutauschen.
    low:
      - Gruppenprojekte bremsen mich.
      - Brainstorming-Sitzungen empfinde ich als verlorene Zeit.
  tsi_liberal:
    high:
      - Ich hinterfrage gern, wie die Dinge schon immer gemacht wurden.
      - Ich gehöre zu den Ersten, die ein experimentelles Verfahren ausprobieren.
    low:
      - Die gängige Praxis infrage zu stellen bereitet mir Unbehagen.
      - Unerprobten Neuerungen begegne ich mit Vorsicht.
  tsi_conservative:
    high:
      - Ich vertraue Methoden, die seit Generationen funktionieren.
      - Ich löse neue Probleme nach dem Vorbild früherer Fälle.
    low:
      - Traditionelle Ansätze kommen mir überholt vor.
      - Ich verwerfe bereitwillig alte Lösungen und fange neu an.
