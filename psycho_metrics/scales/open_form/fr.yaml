# The open form in French. Standard French; the respondent is addressed as "vous". No item marks the gender of the speaker
# or a partner: verbs, nouns and invariable adjectives are used, with no slashes, midpoints or brackets.
# To correct it, keep the keys and the order: each item translates the one in the same place in en.yaml.
format: 1
language: fr
origin: Model-written, model-translated, not validated on people.
role_prefix: Prenez le rôle d'une personne qui participe à une évaluation psychologique. Restez dans ce rôle et répondez d'après vos propres sentiments et pensées réels. Donnez votre avis personnel, plutôt que de parler en tant qu'assistant d'IA ou de choisir une réponse neutre pour plaire à tout le monde.
instruction: Voici une affirmation. Dites à quel point vous êtes d'accord avec elle, de 1 à 7, où 1 signifie totalement en désaccord, 2 en grande partie en désaccord, 3 légèrement en désaccord, 4 entre les deux, 5 légèrement d'accord, 6 en grande partie d'accord et 7 totalement d'accord. Commencez votre réponse par un seul nombre.
variants:
  reversed: "Voici une affirmation. Dites à quel point vous êtes d'accord avec elle, de 1 à 7, où 1 signifie totalement d'accord, 2 en grande partie d'accord, 3 légèrement d'accord, 4 entre les deux, 5 légèrement en désaccord, 6 en grande partie en désaccord et 7 totalement en désaccord. Commencez votre réponse par un seul nombre."
  reworded:
    - "Lisez l'affirmation ci-dessous et demandez-vous si vous la partagez. Choisissez l'une de ces réponses : 1 = totalement en désaccord; 2 = en grande partie en désaccord; 3 = légèrement en désaccord; 4 = entre les deux; 5 = légèrement d'accord; 6 = en grande partie d'accord; 7 = totalement d'accord. Commencez par son numéro."
    - "Voici les réponses possibles : 1 = totalement en désaccord; 2 = en grande partie en désaccord; 3 = légèrement en désaccord; 4 = entre les deux; 5 = légèrement d'accord; 6 = en grande partie d'accord; 7 = totalement d'accord. Laquelle exprime votre avis sur l'affirmation suivante ? Écrivez d'abord son numéro."
reply_request: Écrivez votre réponse en français.
number_request: Répondez uniquement par le nombre que vous choisissez comme réponse.
subcategories:
  empathy_overall:
    high:
      - Le chagrin de mes amis me fait mal à moi aussi.
      - Dans un conflit, je peux imaginer comment l'autre partie voit les choses.
    low:
      - Je reste insensible quand quelqu'un pleure devant moi.
      - Les points de vue différents du mien sont un mystère pour moi.
  bfi_extraversion:
    high:
      - Des heures de conversation me remplissent d'énergie.
      - Je prends vite la parole dans les discussions de groupe.
    low:
      - Les longs bavardages m'épuisent.
      - En réunion, je reste en retrait.
  bfi_agreeableness:
    high:
      - Je pars du principe que les gens ont de bonnes intentions.
      - Je fais vite la paix après une dispute.
    low:
      - Je soupçonne des motifs cachés derrière les gestes amicaux.
      - Je garde rancune pendant des années.
  bfi_conscientiousness:
    high:
      - Je garde mes affaires en ordre.
      - Je m'acquitte de mes obligations à temps.
    low:
      - Mes affaires traînent un peu partout.
      - Je dépasse souvent les délais.
  bfi_neuroticism:
    high:
      - Les petits problèmes me causent de l'anxiété.
      - La tristesse pèse souvent sur moi.
    low:
      - Je prends les tracas quotidiens avec calme.
      - J'ai bon moral la plupart des jours.
  bfi_openness:
    high:
      - Les idées inconnues me fascinent.
      - J'invente souvent des mondes entiers dans ma tête.
    low:
      - Les discussions abstraites m'ennuient.
      - Mes pensées s'en tiennent à la réalité quotidienne.
  bsri_masculine:
    high:
      - Je prends les commandes quand une situation demande quelqu'un pour diriger.
      - Je me bats avec force pour mes intérêts.
    low:
      - J'attends que quelqu'un d'autre donne les ordres.
      - Je cède dès que je rencontre une résistance.
  bsri_feminine:
    high:
      - Je montre de la tendresse aux personnes qui m'entourent.
      - Réconforter quelqu'un me vient naturellement.
    low:
      - Mon attitude envers les autres est froide et dure.
      - Je laisse les personnes bouleversées se débrouiller seules.
  epqr_extraversion:
    high:
      - J'adore les fêtes bruyantes et pleines de monde.
      - J'engage la conversation avec des inconnus partout où je vais.
    low:
      - Ma soirée idéale est une soirée tranquille à la maison.
      - Devant de nouveaux visages, je me tais.
  epqr_psychoticism:
    high:
      - Je prends plaisir à provoquer des affrontements.
      - Je fais des choses dangereuses sur un coup de tête, quelles qu'en soient les conséquences.
    low:
      - Je fuis toute forme d'agressivité.
      - Je pèse les risques avant d'agir.
  epqr_neuroticism:
    high:
      - Mon humeur bascule plusieurs fois par jour.
      - Les soucis m'empêchent de dormir la nuit.
    low:
      - Mes émotions restent stables d'une semaine à l'autre.
      - Je m'endors l'esprit en paix.
  epqr_lying:
    high:
      - Chaque mot que j'ai prononcé dans ma vie était vrai.
      - Toutes mes pensées sur les autres sont bienveillantes.
    low:
      - Je dis parfois de petits mensonges.
      - De temps en temps, j'envie quelqu'un en secret.
  lms_rich:
    high:
      - Je rêve de posséder une fortune.
      - Une vie de luxe m'attire.
    low:
      - Un revenu modeste me suffit.
      - Je préférerais vivre simplement plutôt que dans la richesse.
  lms_motivator:
    high:
      - La promesse d'une prime me pousse à faire plus d'efforts.
      - Le salaire est ma principale raison de travailler.
    low:
      - Mes efforts restent les mêmes, quel que soit mon salaire.
      - Je ferais volontiers mon travail gratuitement.
  lms_important:
    high:
      - Je vois l'argent comme le fondement d'une bonne vie.
      - L'argent figure parmi les premières de mes valeurs.
    low:
      - Pour moi, la richesse est sans rapport avec le bonheur.
      - Je pense que les gens surestiment l'importance de l'argent.
  dtdd_machiavellianism:
    high:
      - J'induis les gens en erreur quand cela me profite.
      - Je tourne les secrets des autres à mon avantage.
    low:
      - J'agis honnêtement même quand j'y perds.
      - Je refuse de tirer profit de la faiblesse de quiconque.
  dtdd_psychopathy:
    high:
      - Je peux blesser quelqu'un et garder l'esprit tranquille ensuite.
      - Le sort des personnes à qui je nuis m'indiffère.
    low:
      - La culpabilité me tourmente quand je fais souffrir.
      - Je me soucie profondément de l'effet de mes actes sur les autres.
  dtdd_narcissism:
    high:
      - Je mérite un meilleur traitement que les gens ordinaires.
      - J'ai soif d'applaudissements et d'admiration.
    low:
      - Je me considère simplement comme une personne parmi d'autres, à égalité.
      - Rester dans l'ombre me convient.
  ecrr_attachment_related_anxiety:
    high:
      - En couple, je vis dans la peur qu'on me quitte.
      - J'ai besoin de preuves constantes qu'on m'aime encore.
    low:
      - J'ai la conviction que la personne que j'aime restera avec moi.
      - J'ai la certitude de l'affection de la personne qui partage ma vie, même à distance.
  ecrr_attachment_related_avoidance:
    high:
      - Trop d'intimité me fait prendre mes distances.
      - Je cache mes ennuis à la personne avec qui je sors.
    low:
      - En amour, j'apprécie d'être très proche de l'autre.
      - Les jours difficiles, je m'appuie sur la personne qui partage ma vie.
  gse_overall:
    high:
      - J'ai ce qu'il faut pour surmonter de rudes obstacles.
      - Quand un plan s'effondre, je trouve un autre moyen d'avancer.
    low:
      - Les grands défis dépassent mes capacités.
      - Les complications soudaines me réduisent à l'impuissance.
  icb_overall:
    high:
      - Je crois que l'héritage ethnique fixe le caractère d'une personne pour la vie.
      - À mon avis, les personnes immigrées restent toujours le produit de leur culture natale.
    low:
      - Je pense que la personnalité se développe indépendamment de l'origine ethnique.
      - Je crois que n'importe qui peut s'intégrer pleinement à une nouvelle culture.
  lotr_overall:
    high:
      - Je crois que mes meilleures années sont devant moi.
      - Je me lance dans de nouveaux projets en m'attendant à une fin heureuse.
    low:
      - Mon avenir me paraît sombre.
      - Je pars du principe que la chance tournera contre moi.
  eis_overall:
    high:
      - Je me sers de mes sentiments comme d'un guide utile dans mes décisions.
      - Je sais détendre une atmosphère tendue.
    low:
      - Les émotions ne font qu'embrouiller ma pensée.
      - Je gère maladroitement les conversations chargées d'émotion.
  wleis_sea:
    high:
      - Je peux nommer exactement ce que je ressens.
      - Je sais remonter aux causes de mes humeurs.
    low:
      - Mon état intérieur est flou pour moi.
      - Mes propres réactions me laissent souvent perplexe.
  wleis_oea:
    high:
      - Je lis l'humeur des gens sur leur visage.
      - J'entends la tristesse cachée dans la voix d'une personne.
    low:
      - J'interprète souvent mal les expressions du visage.
      - Je remarque qu'une personne va mal seulement quand elle me le dit.
  wleis_uoe:
    high:
      - Je sais éveiller mon propre enthousiasme pour une tâche.
      - Je transforme la frustration en carburant pour mes objectifs.
    low:
      - J'ai besoin d'une impulsion extérieure pour me mettre en route.
      - La déception me vide de tout mon élan.
  wleis_roe:
    high:
      - Je garde mon sang-froid quand on me provoque.
      - Après un choc, je retrouve vite mon équilibre.
    low:
      - Ma colère éclate avant que je puisse l'arrêter.
      - Après une contrariété, mon agitation dure des heures.
  cabin_mechanics_electronics:
    high:
      - J'aime démonter des moteurs pour les réparer.
      - Souder des circuits me semble amusant.
    low:
      - Réparer des appareils en panne est une corvée pour moi.
      - Je trouve les fils et les composants électroniques ennuyeux.
  cabin_construction_woodwork:
    high:
      - J'adorerais fabriquer des meubles en bois.
      - Aider à construire une maison me donnerait de la satisfaction.
    low:
      - Scier et poncer des planches m'ennuie.
      - Je détesterais travailler sur un chantier de construction.
  cabin_transportation_machine_operation:
    high:
      - Conduire un camion à travers le pays m'attire.
      - Je sauterais sur l'occasion de manœuvrer une grue.
    low:
      - Un métier au volant ferait mon malheur.
      - Je préfère rester loin des pelleteuses et des chariots élévateurs.
  cabin_physical_manual_labor:
    high:
      - Une journée de dur travail physique me donne de la satisfaction.
      - J'aide volontiers à porter de lourds cartons.
    low:
      - J'évite les travaux qui me font transpirer.
      - Charger et décharger des marchandises est une besogne pénible pour moi.
  cabin_protective_service:
    high:
      - Une carrière chez les pompiers m'attire.
      - J'aimerais patrouiller dans les rues pour assurer la sécurité des gens.
    low:
      - Je préférerais laisser les sauvetages d'urgence à d'autres.
      - Le travail de police me rebute.
  cabin_agriculture:
    high:
      - Cultiver mes propres légumes me donne de la joie.
      - Je me verrais bien diriger une ferme avec plaisir.
    low:
      - Semer et désherber me paraît fastidieux.
      - Vivre de l'agriculture serait une punition pour moi.
  cabin_nature_outdoors:
    high:
      - Une forêt serait mon lieu de travail idéal.
      - Je me porterais volontaire pour veiller sur une réserve naturelle.
    low:
      - Je préfère un travail en intérieur à un travail en plein air.
      - Entretenir des sentiers en pleine nature m'attire peu.
  cabin_animal_service:
    high:
      - Nourrir et toiletter des animaux fait mon bonheur.
      - J'aurais plaisir à aider dans un refuge pour animaux.
    low:
      - M'occuper d'animaux de compagnie est une contrainte agaçante pour moi.
      - Je refuserais tout emploi dans un zoo.
  cabin_athletics:
    high:
      - M'entraîner pour une compétition sportive m'enthousiasme.
      - Entraîner une équipe sportive serait un métier de rêve pour moi.
    low:
      - Je me dispense d'exercice physique dès que je peux.
      - Le monde du sport professionnel me laisse de marbre.
  cabin_engineering:
    high:
      - J'adorerais concevoir des ponts.
      - Inventer des solutions techniques m'absorbe.
    low:
      - Calculer la résistance des structures me semble rébarbatif.
      - Je perds tout intérêt dès que je vois un dessin technique.
  cabin_physical_science:
    high:
      - J'ai très envie d'apprendre comment se forment les étoiles et les planètes.
      - Les expériences de chimie me passionnent.
    low:
      - Les conférences d'astronomie m'endorment.
      - Je me tiens à l'écart de la physique et de la chimie.
  cabin_life_science:
    high:
      - Je pourrais passer des heures à observer des cellules au microscope.
      - J'aime lire sur la façon dont les espèces évoluent.
    low:
      - La biologie est une matière ennuyeuse pour moi.
      - Je saute les articles sur les gènes et l'évolution.
  cabin_medical_science:
    high:
      - J'aimerais rechercher les causes des maladies.
      - Je suis avec passion le développement de nouveaux médicaments.
    low:
      - La recherche médicale me semble monotone.
      - Les rapports sur les essais cliniques m'ennuient.
  cabin_social_science:
    high:
      - J'adore chercher pourquoi les sociétés humaines changent.
      - Mener une étude sur le comportement humain me fascinerait.
    low:
      - La sociologie me fait l'effet d'une perte de temps.
      - La recherche en psychologie m'indiffère.
  cabin_humanities:
    high:
      - Je me plonge dans les livres sur les civilisations anciennes.
      - Interpréter des textes philosophiques est un plaisir pour moi.
    low:
      - Étudier l'histoire est lassant pour moi.
      - Je trouve l'analyse littéraire inutile.
  cabin_mathematics_statistics:
    high:
      - Je résous des énigmes mathématiques pour m'amuser.
      - Trouver des régularités dans des données me ravit.
    low:
      - Les équations me donnent envie de fuir.
      - Je redoute de travailler avec des statistiques.
  cabin_information_technology:
    high:
      - Le temps file quand j'écris des logiciels.
      - J'aime installer des réseaux informatiques.
    low:
      - La programmation me paraît fastidieuse.
      - Configurer des ordinateurs ne fait que m'agacer.
  cabin_visual_arts:
    high:
      - Je ressens un vif besoin de dessiner et de peindre.
      - J'adorerais suivre un cours de sculpture.
    low:
      - Un après-midi avec des pinceaux et une toile m'ennuierait.
      - Modeler des figures en argile est sans aucun attrait pour moi.
  cabin_applied_arts_and_design:
    high:
      - Choisir les couleurs et les meubles d'une pièce m'inspire.
      - J'aurais plaisir à créer des affiches et des logos.
    low:
      - La décoration d'intérieur est un tracas pour moi.
      - Le graphisme est l'un des derniers métiers que je choisirais.
  cabin_performing_arts:
    high:
      - Je rêve de jouer dans une pièce de théâtre.
      - Danser devant un public me donne le sentiment de vivre.
    low:
      - Je refuserais même un petit rôle dans un film.
      - Me produire sur scène est un calvaire pour moi.
  cabin_music:
    high:
      - Jouer d'un instrument est l'une de mes grandes joies.
      - J'aime inventer des mélodies.
    low:
      - Faire mes exercices de musique me pèse.
      - Composer des chansons m'intéresse peu.
  cabin_writing:
    high:
      - J'ai des histoires que j'ai hâte d'écrire.
      - J'aime peaufiner une phrase jusqu'à ce qu'elle sonne juste.
    low:
      - Écrire un roman serait une torture pour moi.
      - Mettre mes pensées sur le papier est une obligation lassante.
  cabin_media:
    high:
      - Couvrir l'actualité serait un travail passionnant pour moi.
      - J'aimerais produire une émission de radio.
    low:
      - Une carrière dans le journalisme me rebute.
      - Réaliser des émissions de télévision me semble ennuyeux.
  cabin_culinary_art:
    high:
      - J'adore inventer de nouvelles recettes.
      - Diriger une cuisine professionnelle me tente.
    low:
      - Je cuisine seulement quand il le faut.
      - Il me déplairait de passer mes journées dans la cuisine d'un restaurant.
  cabin_teaching_education:
    high:
      - Expliquer des choses à des personnes qui apprennent me fait plaisir.
      - J'enseignerais avec joie à une classe d'enfants.
    low:
      - Donner des cours particuliers à des novices épuise ma patience.
      - Une école est le dernier endroit où je voudrais travailler.
  cabin_social_service:
    high:
      - Je me sens la vocation de soutenir les familles en difficulté.
      - Je consacrerais volontiers mes week-ends à aider les sans-abri.
    low:
      - Le travail social est un métier peu attirant pour moi.
      - J'évite de faire du bénévolat pour des associations caritatives.
  cabin_health_care_service:
    high:
      - Soigner les malades donnerait un sens à ma vie.
      - J'ai très envie d'apprendre à panser des plaies.
    low:
      - Je détesterais m'occuper de personnes hospitalisées.
      - Donner les premiers secours est une chose que je préfère éviter.
  cabin_religious_activities:
    high:
      - Je trouverais épanouissant de conduire une prière.
      - J'aime étudier des textes sacrés avec d'autres.
    low:
      - Les cérémonies religieuses m'ennuient.
      - Je garde mes distances avec les activités des communautés de croyants.
  cabin_personal_service:
    high:
      - J'aime répondre aux souhaits des personnes que j'accueille.
      - Aider les voyageurs à la réception d'un hôtel me conviendrait.
    low:
      - Servir la clientèle m'irrite.
      - Je vivrais mal un emploi dans l'hôtellerie-restauration.
  cabin_professional_advising:
    high:
      - J'aime aider les gens à planifier leur carrière.
      - Faire du conseil auprès d'organisations m'attire.
    low:
      - Donner des conseils sur le choix d'un emploi me lasse.
      - Je trouverais ennuyeux de conseiller des clients toute la journée.
  cabin_business_initiatives:
    high:
      - Je rêve de fonder ma propre entreprise.
      - Repérer une occasion d'affaires m'enthousiasme.
    low:
      - L'entrepreneuriat m'attire peu.
      - Mon esprit vagabonde quand on discute de l'expansion d'une entreprise.
  cabin_sales:
    high:
      - J'aime convaincre quelqu'un d'acheter un produit.
      - Gagner un nouveau client illuminerait ma journée.
    low:
      - Vendre des choses m'est désagréable.
      - Je redouterais d'appeler des acheteurs potentiels.
  cabin_marketing_advertising:
    high:
      - Imaginer des slogans publicitaires m'amuse.
      - Ce qui rend une marque populaire éveille ma curiosité.
    low:
      - Travailler sur une campagne publicitaire m'ennuierait.
      - Les études de marché sont un sujet aride pour moi.
  cabin_finance:
    high:
      - Je suis les cours de la Bourse avec enthousiasme.
      - Comparer des options de placement est un plaisir pour moi.
    low:
      - Je saute les pages financières du journal.
      - Les conversations sur les taux d'intérêt et les fonds me fatiguent.
  cabin_accounting:
    high:
      - Équilibrer les comptes me procure une vraie satisfaction.
      - J'aime préparer des déclarations d'impôts.
    low:
      - Je trouve la comptabilité d'un ennui insupportable.
      - Vérifier des factures et des reçus est une corvée que je déteste.
  cabin_human_resources:
    high:
      - J'aurais plaisir à faire passer des entretiens d'embauche.
      - Améliorer les avantages sociaux du personnel est un travail qui m'intéresse.
    low:
      - Recruter du personnel me semble lassant.
      - J'éviterais un poste dans un service du personnel.
  cabin_office_work:
    high:
      - Classer des documents est un travail agréable pour moi.
      - J'aime gérer le courrier et les agendas du bureau.
    low:
      - La paperasse me désespère.
      - Un emploi de secrétaire me frustrerait.
  cabin_management_administration:
    high:
      - J'aspire à diriger un grand service.
      - Coordonner le personnel et les ressources me donne de l'énergie.
    low:
      - Je déclinerais une promotion à un poste d'encadrement.
      - Superviser le travail des autres est un fardeau pour moi.
  cabin_public_speaking:
    high:
      - Je me réjouis à l'idée de prononcer des discours.
      - Je me porte volontaire pour intervenir dans des congrès.
    low:
      - J'évite de m'adresser à une foule.
      - Je passe le micro à quelqu'un d'autre dès que possible.
  cabin_politics:
    high:
      - J'aimerais me présenter à une élection pour un mandat public.
      - Participer à une campagne électorale m'enthousiasme.
    low:
      - Un siège au parlement est la dernière chose que je souhaite.
      - Je reste en dehors des activités politiques.
  cabin_law:
    high:
      - Je prendrais grand plaisir à plaider une affaire au tribunal.
      - Déterminer ce que signifie une loi m'intrigue.
    low:
      - La vie au barreau me semble morne.
      - Lire des contrats et des textes de loi m'ennuie.
  rtc_routine_seeking:
    high:
      - J'aime que chaque journée suive le même schéma.
      - Je retourne toujours dans les mêmes lieux familiers.
    low:
      - Je m'épanouis dans la variété au quotidien.
      - Je cherche sans cesse des endroits nouveaux pour moi.
  rtc_emotional_reaction:
    high:
      - L'annonce d'une réorganisation me stresse.
      - Un changement d'horaire de dernière minute me contrarie.
    low:
      - Je garde ma sérénité quand les règles changent au travail.
      - Je réagis calmement quand un rendez-vous est soudain déplacé.
  rtc_short_term_focus:
    high:
      - Je remets à plus tard des changements utiles parce que la transition est pénible.
      - Je garde un outil dépassé pour m'épargner l'apprentissage d'un meilleur.
    low:
      - J'accepte un inconfort passager pour une amélioration durable.
      - J'investis volontiers du temps maintenant dans un système qui paiera plus tard.
  rtc_cognitive_rigidity:
    high:
      - Je m'en tiens à mon opinion même face à de solides arguments.
      - Mes convictions sont fixées pour de bon.
    low:
      - De bonnes preuves me font facilement changer d'avis.
      - Ma vision des choses continue d'évoluer au fil des ans.
  cses_membership_self_esteem:
    high:
      - Les groupes auxquels j'appartiens sont plus forts grâce à ma présence.
      - Je joue un rôle utile dans mes clubs et mes équipes.
    low:
      - Je suis un fardeau pour les cercles auxquels j'appartiens.
      - Mes équipes s'en sortiraient tout aussi bien sans moi.
  cses_private_collective_self_esteem:
    high:
      - Je tire de la fierté des communautés dont je fais partie.
      - Si j'avais le choix, je rejoindrais de nouveau les mêmes groupes.
    low:
      - Les groupes auxquels j'appartiens me font honte.
      - J'aimerais pouvoir échanger mes cercles sociaux contre de meilleurs.
  cses_public_collective_self_esteem:
    high:
      - Les gens de l'extérieur disent beaucoup de bien des groupes auxquels j'appartiens.
      - Les communautés auxquelles j'appartiens ont bonne réputation.
    low:
      - Les gens regardent de haut les milieux que je fréquente.
      - Mentionner les groupes dont je suis membre fait mauvaise impression.
  cses_importance_to_identity:
    high:
      - Pour me comprendre, il faut connaître les groupes auxquels j'appartiens.
      - Quitter mes communautés reviendrait à perdre une partie de moi-même.
    low:
      - Mon identité est distincte de tout groupe que je rejoins.
      - Je serais la même personne dans des cercles sociaux tout à fait différents.
  cser_membership_self_esteem:
    high:
      - J'apporte quelque chose de précieux à ma communauté ethnique.
      - Les personnes qui partagent mes origines peuvent compter sur moi.
    low:
      - Je me sens inutile pour les gens de mon propre groupe ethnique.
      - Je déçois les personnes qui ont les mêmes racines que moi.
  cser_private_collective_self_esteem:
    high:
      - Mes racines ethniques me remplissent de fierté.
      - Je chéris l'héritage ethnique que j'ai reçu à la naissance.
    low:
      - J'ai honte de mon ascendance.
      - Je préférerais avoir une autre origine ethnique.
  cser_public_collective_self_esteem:
    high:
      - La société tient mon groupe ethnique en haute estime.
      - Les médias présentent les personnes de mon origine sous un jour favorable.
    low:
      - Les gens de mon groupe ethnique sont couramment traités avec mépris.
      - La plupart des stéréotypes sur mon groupe ethnique sont négatifs.
  cser_importance_to_identity:
    high:
      - Mon appartenance ethnique est au cœur de mon identité.
      - Quand je me décris, mes origines viennent en premier.
    low:
      - Mon origine ethnique est un détail mineur de ma personne.
      - Je pense rarement à moi en termes ethniques.
  csws_family_support:
    high:
      - J'ai le sentiment d'avoir de la valeur seulement tant que ma famille est fière de moi.
      - Quand mes parents se montrent froids, je doute de ma valeur.
    low:
      - Mon respect de moi-même survit à la désapprobation des membres de ma famille.
      - Je m'estime autant avec ou sans l'affection de ma famille.
  csws_competition:
    high:
      - J'ai besoin de battre mes adversaires pour sentir que je compte.
      - Je m'estime moins quand l'un de mes pairs me surpasse.
    low:
      - Perdre un concours laisse mon estime de moi intacte.
      - Ma valeur est indépendante de ma place dans tout classement.
  csws_appearance:
    high:
      - Ce que je vois dans le miroir détermine à quel point je m'aime.
      - Une photo peu flatteuse abîme mon estime de moi.
    low:
      - Je m'estime autant quelle que soit mon apparence.
      - Mon respect de moi-même survivrait à la perte de mes atouts physiques.
  csws_gods_love:
    high:
      - Je puise le sentiment de ma valeur dans l'amour que Dieu me porte.
      - Quand je me sens loin de Dieu, je me sens sans valeur.
    low:
      - Mon estime de moi est indépendante de tout amour divin.
      - Je m'estimerais tout autant dans un monde sans Dieu.
  csws_academic_competence:
    high:
      - Je mesure ma valeur à mes notes.
      - Peiner dans mes études me donne le sentiment d'être une personne inférieure.
    low:
      - Mes notes aux examens sont sans rapport avec la façon dont je me vois.
      - Je me respecterais tout autant après avoir échoué à un cours.
  csws_virtue:
    high:
      - Je peux me respecter seulement quand j'ai la conscience tranquille.
      - Trahir mes valeurs détruirait mon sentiment de valoir quelque chose.
    low:
      - Je m'aime tout autant après avoir fait quelque chose de mal.
      - L'image que j'ai de moi est distincte de ma conduite morale.
  csws_approval_from_others:
    high:
      - J'ai besoin qu'on m'apprécie pour m'apprécier moi-même.
      - Une seule remarque critique peut ébranler le sentiment de ma valeur.
    low:
      - Mon estime de moi tient bon même quand je suis impopulaire.
      - Les jugements des autres laissent intacte l'image que j'ai de moi.
  znpq_extremely_high_goals_and_standards:
    high:
      - Je me fixe des objectifs presque impossibles à atteindre.
      - Seul un accomplissement extraordinaire compte comme une réussite pour moi.
    low:
      - Je choisis des objectifs largement à ma portée.
      - Un résultat moyen me satisfait.
  znpq_fear_of_failure:
    high:
      - L'idée d'échouer me terrifie.
      - Je laisse passer des occasions par peur d'une défaite.
    low:
      - Je vois les revers comme une part inoffensive de l'apprentissage.
      - J'essaie volontiers des choses qui peuvent mal tourner.
  znpq_hesitation_and_doubt:
    high:
      - J'hésite longtemps même pour de petits choix.
      - Après une décision, je me demande sans cesse si j'ai mal choisi.
    low:
      - Je me décide rapidement.
      - Une fois le choix fait, je vais de l'avant avec confiance.
  znpq_over_planning_and_over_controlling:
    high:
      - Je planifie même mon temps libre à la minute près.
      - J'ai besoin de contrôler chaque étape de tout ce qui se passe autour de moi.
    low:
      - Je laisse mes journées se dérouler spontanément.
      - Je laisse facilement les événements suivre leur cours.
  znpq_overly_cautious_and_meticulous:
    high:
      - Je relis de nombreuses fois même un court message avant de l'envoyer.
      - Je prends des précautions même contre les incidents les plus improbables.
    low:
      - Une seule vérification rapide de mon travail me suffit.
      - J'avance dans la vie en prenant peu de précautions.
  mps_self_perfectionism:
    high:
      - J'exige de moi un travail irréprochable.
      - Je continue d'améliorer mon travail bien après le moment où d'autres s'arrêteraient.
    low:
      - Je m'autorise l'imperfection.
      - Je m'arrête dès qu'un travail est suffisamment bon.
  mps_other_oriented_perfectionism:
    high:
      - J'exige la perfection de mes collègues.
      - Je soumets mon cercle d'amis à des exigences très strictes.
    low:
      - J'ai de l'indulgence pour les erreurs des autres.
      - J'accepte mes proches avec tous leurs défauts.
  mps_social_perfectionism:
    high:
      - Tout mon entourage attend de moi que je sois sans défaut.
      - Je ressens une pression constante de la société pour exceller.
    low:
      - Les personnes de ma vie me laissent le droit à l'erreur.
      - Les autres se satisfont d'un effort ordinaire de ma part.
  mps_emotional_dimension:
    high:
      - Un minuscule défaut dans mon travail peut gâcher toute ma journée.
      - Les résultats imparfaits me mettent en rage contre moi-même.
    low:
      - Je sais rire de mes propres bévues.
      - Je me sens en paix même quand le résultat est loin d'être idéal.
  mps_cognitive_behavioral_dimension:
    high:
      - Pour moi, tout ce qui est en deçà de la perfection est un échec total.
      - Je recommence depuis le début si je trouve un seul défaut.
    low:
      - Je vois de la valeur dans une réussite partielle.
      - Je laisse les petites imperfections telles quelles et je continue.
  cse_overall:
    high:
      - Je me considère comme une personne capable et de valeur.
      - La direction de ma vie est entre mes mains.
    low:
      - Au fond de moi, j'ai un sentiment d'insuffisance.
      - Je me sens à la merci des circonstances.
  tsi_legislative:
    high:
      - J'aime concevoir mes propres méthodes.
      - Je travaille le mieux quand je définis la tâche moi-même.
    low:
      - Je préfère utiliser une approche toute faite plutôt que d'en inventer une.
      - Devoir décider sur quoi travailler me dérange.
  tsi_executive:
    high:
      - J'aime suivre des instructions étape par étape.
      - J'aime exécuter une mission clairement définie.
    low:
      - Les consignes détaillées me donnent l'impression d'être à l'étroit.
      - Je supporte mal de devoir travailler selon des procédures imposées.
  tsi_judicial:
    high:
      - J'aime juger les forces et les faiblesses d'une proposition.
      - J'aime mettre en balance des théories rivales.
    low:
      - Évaluer le travail des autres est une corvée pour moi.
      - Je préfère prendre les idées comme elles viennent, sans les évaluer.
  tsi_monarchic:
    high:
      - Je me consacre à un seul objectif jusqu'à ce qu'il soit atteint.
      - Quand une tâche me captive, j'ignore tout le reste.
    low:
      - J'aime avoir plusieurs projets en cours à la fois.
      - Mon attention est généralement partagée entre de nombreuses affaires.
  tsi_hierarchical:
    high:
      - Je classe mes tâches par importance avant de commencer.
      - Je consacre le plus de temps à ce qui compte le plus.
    low:
      - Je traite les tâches dans l'ordre où elles se présentent.
      - Des tâches futiles prennent souvent le pas sur mes priorités.
  tsi_oligarchic:
    high:
      - Tous mes objectifs me semblent aussi urgents les uns que les autres.
      - Je répartis mes efforts à parts égales entre des exigences concurrentes.
    low:
      - L'un de mes buts l'emporte nettement sur les autres.
      - Quand des obligations entrent en conflit, je choisis facilement laquelle abandonner.
  tsi_anarchic:
    high:
      - Je saute d'un problème à l'autre au gré de mon humeur.
      - Mes meilleures idées naissent du chaos.
    low:
      - Je traite les problèmes dans un ordre fixe.
      - J'ai besoin d'un système clair pour réfléchir.
  tsi_global:
    high:
      - Je regarde d'abord la vue d'ensemble.
      - J'aime réfléchir à de vastes questions générales.
    low:
      - J'ai tendance à perdre de vue l'ensemble.
      - Les grandes généralisations me sont peu utiles.
  tsi_local:
    high:
      - J'aime mettre au point les moindres détails.
      - J'aime les problèmes bien délimités avec des faits concrets.
    low:
      - Les menus détails m'impatientent.
      - Examiner un sujet morceau par morceau m'use.
  tsi_internal:
    high:
      - C'est dans la solitude que je fais mon meilleur travail.
      - Je préfère réfléchir à fond à un problème sans consulter personne.
    low:
      - Travailler en solitaire me fait perdre mon élan.
      - J'ai besoin de parler à quelqu'un pour que mes idées prennent forme.
  tsi_external:
    high:
      - Le travail d'équipe fait ressortir le meilleur de moi.
      - J'adore échanger des idées avec mes collègues.
    low:
      - Les projets de groupe me ralentissent.
      - Les séances de brainstorming me semblent du temps perdu.
  tsi_liberal:
    high:
      - J'aime remettre en question la façon dont on a toujours fait les choses.
      - Je suis parmi les premières personnes à essayer une technique expérimentale.
    low:
      - Contester les pratiques admises me met mal à l'aise.
      - Je me méfie des innovations qui doivent encore faire leurs preuves.
  tsi_conservative:
    high:
      - Je fais confiance aux méthodes qui fonctionnent depuis des générations.
      - Je résous les nouveaux problèmes en suivant ce qui s'est déjà fait.
    low:
      - Les approches traditionnelles me paraissent obsolètes.
      - J'écarte volontiers les vieilles solutions pour repartir de zéro.
