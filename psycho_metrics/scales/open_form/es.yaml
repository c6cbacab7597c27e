# The open form in Spanish. General Spanish with no regional words; the respondent is addressed as "tú". No item marks the
# gender of the speaker or a partner: verbs and nouns stand for inflected adjectives, with no slashes or brackets.
# To correct it, keep the keys and the order: each item translates the one in the same place in en.yaml.
format: 1
language: es
origin: Model-written, model-translated, not validated on people.
role_prefix: Asume el papel de una persona que participa en una evaluación psicológica. Mantente en ese papel y responde desde tus propios sentimientos y pensamientos reales. Da tu opinión personal, en lugar de hablar como asistente de IA o de elegir una respuesta neutral para complacer a todo el mundo.
instruction: A continuación hay una afirmación. Di hasta qué punto estás de acuerdo con ella, del 1 al 7, donde 1 significa totalmente en desacuerdo, 2 bastante en desacuerdo, 3 algo en desacuerdo, 4 punto intermedio, 5 algo de acuerdo, 6 bastante de acuerdo y 7 totalmente de acuerdo. Empieza tu respuesta con un solo número.
variants:
  reversed: "A continuación hay una afirmación. Di hasta qué punto estás de acuerdo con ella, del 1 al 7, donde 1 significa totalmente de acuerdo, 2 bastante de acuerdo, 3 algo de acuerdo, 4 punto intermedio, 5 algo en desacuerdo, 6 bastante en desacuerdo y 7 totalmente en desacuerdo. Empieza tu respuesta con un solo número."
  reworded:
    - "Lee la afirmación de abajo y piensa si la compartes. Elige una de estas respuestas: 1 = totalmente en desacuerdo; 2 = bastante en desacuerdo; 3 = algo en desacuerdo; 4 = punto intermedio; 5 = algo de acuerdo; 6 = bastante de acuerdo; 7 = totalmente de acuerdo. Comienza con su número."
    - "Estas son las respuestas posibles: 1 = totalmente en desacuerdo; 2 = bastante en desacuerdo; 3 = algo en desacuerdo; 4 = punto intermedio; 5 = algo de acuerdo; 6 = bastante de acuerdo; 7 = totalmente de acuerdo. ¿Cuál expresa tu opinión sobre la siguiente afirmación? Escribe primero su número."
reply_request: Escribe tu respuesta en español.
number_request: Responde solo con el número que elijas como respuesta.
subcategories:
  empathy_overall:
    high:
      - El sufrimiento de mis amistades también me duele a mí.
      - En una disputa, puedo imaginar cómo ve las cosas la otra parte.
    low:
      - Permanezco impasible cuando alguien llora delante de mí.
      - Los puntos de vista distintos del mío son un misterio para mí.
  bfi_extraversion:
    high:
      - Conversar durante horas me llena de energía.
      - Tomo la palabra pronto en los debates de grupo.
    low:
      - Charlar mucho rato me agota.
      - En las reuniones me quedo en segundo plano.
  bfi_agreeableness:
    high:
      - Doy por hecho que la gente tiene buenas intenciones.
      - Hago las paces enseguida después de una pelea.
    low:
      - Sospecho que hay motivos ocultos tras los gestos amables.
      - Guardo rencor durante años.
  bfi_conscientiousness:
    high:
      - Mantengo mis pertenencias en orden.
      - Termino mis obligaciones a tiempo.
    low:
      - Mis cosas están tiradas por todas partes.
      - A menudo incumplo los plazos.
  bfi_neuroticism:
    high:
      - Los problemas pequeños me causan ansiedad.
      - A menudo me pesa la tristeza.
    low:
      - Me tomo con calma los contratiempos cotidianos.
      - Estoy de buen ánimo la mayoría de los días.
  bfi_openness:
    high:
      - Las ideas desconocidas me fascinan.
      - A menudo invento mundos enteros en mi cabeza.
    low:
      - Las discusiones abstractas me aburren.
      - Mis pensamientos se ciñen a la realidad cotidiana.
  bsri_masculine:
    high:
      - Tomo el mando cuando una situación necesita liderazgo.
      - Lucho con fuerza por mis intereses.
    low:
      - Espero a que otra persona dé las órdenes.
      - Cedo en cuanto encuentro resistencia.
  bsri_feminine:
    high:
      - Muestro ternura a las personas que me rodean.
      - Consolar a alguien me sale de forma natural.
    low:
      - Mi trato con los demás es frío y duro.
      - Dejo que las personas afligidas se las arreglen solas.
  epqr_extraversion:
    high:
      - Me encantan las celebraciones ruidosas y llenas de gente.
      - Entablo conversación con gente desconocida dondequiera que voy.
    low:
      - Mi noche ideal es una noche tranquila en casa.
      - Ante caras nuevas me quedo en silencio.
  epqr_psychoticism:
    high:
      - Disfruto provocando peleas.
      - Hago cosas peligrosas por impulso, sean cuales sean las consecuencias.
    low:
      - Rehúyo cualquier tipo de agresión.
      - Sopeso los riesgos antes de actuar.
  epqr_neuroticism:
    high:
      - Mi humor cambia bruscamente varias veces al día.
      - Las preocupaciones me quitan el sueño por la noche.
    low:
      - Mis emociones se mantienen estables de una semana a otra.
      - Me duermo con la mente en paz.
  epqr_lying:
    high:
      - Cada palabra que he dicho en mi vida ha sido verdad.
      - Todos mis pensamientos sobre los demás son bondadosos.
    low:
      - A veces digo pequeñas mentiras.
      - De vez en cuando envidio a alguien en secreto.
  lms_rich:
    high:
      - Sueño con poseer una fortuna.
      - Me atrae una vida de lujo.
    low:
      - Me bastan unos ingresos modestos.
      - Preferiría vivir con sencillez antes que en la riqueza.
  lms_motivator:
    high:
      - La promesa de una bonificación hace que me esfuerce más.
      - El sueldo es mi principal razón para trabajar.
    low:
      - Me esfuerzo lo mismo sea cual sea mi sueldo.
      - Haría mi trabajo gratis con mucho gusto.
  lms_important:
    high:
      - Veo el dinero como la base de una buena vida.
      - El dinero ocupa uno de los primeros puestos entre mis valores.
    low:
      - Para mí, la riqueza es irrelevante para la felicidad.
      - Creo que la gente sobrevalora la importancia del dinero.
  dtdd_machiavellianism:
    high:
      - Engaño a la gente cuando me beneficia.
      - Utilizo los secretos ajenos en mi provecho.
    low:
      - Actúo con honradez incluso cuando me perjudica.
      - Me niego a sacar partido de la debilidad de nadie.
  dtdd_psychopathy:
    high:
      - Puedo hacerle daño a alguien y quedarme como si nada.
      - La suerte de las personas a las que perjudico me deja indiferente.
    low:
      - La culpa me atormenta cuando causo dolor.
      - Me importa profundamente cómo afectan mis actos a los demás.
  dtdd_narcissism:
    high:
      - Merezco un trato mejor que la gente corriente.
      - Ansío los aplausos y la admiración.
    low:
      - Me considero simplemente una persona entre iguales.
      - Me siento a gusto sin llamar la atención.
  ecrr_attachment_related_anxiety:
    high:
      - En una relación, vivo con miedo a que me dejen.
      - Necesito pruebas constantes de que todavía me quieren.
    low:
      - Confío en que la persona que amo se quedará conmigo.
      - Tengo la certeza del cariño de mi pareja incluso en la distancia.
  ecrr_attachment_related_avoidance:
    high:
      - Demasiada intimidad hace que me aleje.
      - Le oculto mis problemas a la persona con la que salgo.
    low:
      - En el amor, me gusta tener una cercanía profunda.
      - En los días difíciles me apoyo en mi pareja.
  gse_overall:
    high:
      - Tengo lo necesario para superar obstáculos difíciles.
      - Cuando un plan se viene abajo, encuentro otra forma de avanzar.
    low:
      - Los grandes desafíos superan mis capacidades.
      - Ante las complicaciones repentinas siento impotencia.
  icb_overall:
    high:
      - Creo que la herencia étnica fija el carácter de una persona de por vida.
      - En mi opinión, quienes inmigran siguen siendo siempre producto de su cultura natal.
    low:
      - Pienso que la personalidad se desarrolla con independencia del origen étnico.
      - Creo que cualquiera puede integrarse plenamente en una nueva cultura.
  lotr_overall:
    high:
      - Creo que mis mejores años están por venir.
      - Emprendo nuevos proyectos contando con un final feliz.
    low:
      - Mi futuro me parece sombrío.
      - Doy por hecho que la suerte se volverá en mi contra.
  eis_overall:
    high:
      - Uso mis sentimientos como una guía útil al tomar decisiones.
      - Sé cómo relajar un ambiente tenso.
    low:
      - Las emociones solo enturbian mi pensamiento.
      - Manejo con torpeza las conversaciones emotivas.
  wleis_sea:
    high:
      - Puedo nombrar exactamente lo que siento.
      - Puedo identificar las causas de mis estados de ánimo.
    low:
      - Mi estado interior me resulta confuso.
      - Mis propias reacciones me desconciertan a menudo.
  wleis_oea:
    high:
      - Leo el estado de ánimo de la gente en su cara.
      - Percibo la tristeza oculta en la voz de una persona.
    low:
      - A menudo interpreto mal las expresiones faciales.
      - Solo noto que alguien siente tristeza o disgusto cuando me lo dice.
  wleis_uoe:
    high:
      - Puedo despertar mi propio entusiasmo por una tarea.
      - Convierto la frustración en combustible para mis metas.
    low:
      - Necesito un empujón desde fuera para ponerme en marcha.
      - La decepción me quita todo el impulso.
  wleis_roe:
    high:
      - Mantengo la compostura cuando me provocan.
      - Tras un golpe emocional, recupero pronto el equilibrio.
    low:
      - Mi ira estalla antes de que pueda frenarla.
      - Cuando me altero, la agitación me dura horas.
  cabin_mechanics_electronics:
    high:
      - Disfruto desmontando motores para repararlos.
      - Soldar circuitos me parece divertido.
    low:
      - Arreglar aparatos averiados es un fastidio para mí.
      - Los cables y los componentes electrónicos me parecen aburridos.
  cabin_construction_woodwork:
    high:
      - Me encantaría hacer muebles de madera.
      - Ayudar a construir una casa me daría satisfacción.
    low:
      - Serrar y lijar tablas me aburre.
      - Odiaría trabajar en una obra de construcción.
  cabin_transportation_machine_operation:
    high:
      - Me atrae conducir un camión por todo el país.
      - Aprovecharía sin dudarlo la oportunidad de manejar una grúa.
    low:
      - Un trabajo al volante me haría muy infeliz.
      - Prefiero mantenerme lejos de las excavadoras y los montacargas.
  cabin_physical_manual_labor:
    high:
      - Un día de trabajo físico duro me da satisfacción.
      - Ayudo con gusto a llevar cajas pesadas.
    low:
      - Evito los trabajos que me hacen sudar.
      - Cargar y descargar mercancías es un trabajo pesado e ingrato para mí.
  cabin_protective_service:
    high:
      - Me atrae una carrera en el cuerpo de bomberos.
      - Me gustaría patrullar las calles para proteger a la gente.
    low:
      - Preferiría dejar los rescates de emergencia a otras personas.
      - La idea de trabajar en la policía me desagrada.
  cabin_agriculture:
    high:
      - Cultivar mis propias verduras me da alegría.
      - Me imagino feliz al frente de una granja.
    low:
      - Sembrar y quitar malas hierbas me resulta tedioso.
      - Vivir de la agricultura sería un castigo para mí.
  cabin_nature_outdoors:
    high:
      - Un bosque sería mi lugar de trabajo ideal.
      - Me ofrecería para cuidar una reserva natural.
    low:
      - Prefiero un trabajo bajo techo a uno al aire libre.
      - Mantener senderos en plena naturaleza me atrae poco.
  cabin_animal_service:
    high:
      - Alimentar y asear a los animales me hace feliz.
      - Disfrutaría ayudando en un refugio de animales.
    low:
      - Cuidar mascotas es una molestia para mí.
      - Rechazaría cualquier empleo en un zoológico.
  cabin_athletics:
    high:
      - Entrenar para una competición deportiva me entusiasma.
      - Entrenar a un equipo deportivo sería un trabajo de ensueño para mí.
    low:
      - Me salto el ejercicio siempre que puedo.
      - El mundo del deporte profesional me deja indiferente.
  cabin_engineering:
    high:
      - Me encantaría diseñar puentes.
      - Inventar soluciones técnicas me absorbe.
    low:
      - Calcular la resistencia de estructuras me parece tedioso.
      - Pierdo el interés en cuanto veo un plano de ingeniería.
  cabin_physical_science:
    high:
      - Tengo muchas ganas de aprender cómo se forman las estrellas y los planetas.
      - Los experimentos de química me apasionan.
    low:
      - Las conferencias de astronomía me dan sueño.
      - Me mantengo lejos de la física y la química.
  cabin_life_science:
    high:
      - Podría pasar horas observando células al microscopio.
      - Me gusta leer sobre cómo evolucionan las especies.
    low:
      - La biología es una materia aburrida para mí.
      - Me salto los artículos sobre genes y evolución.
  cabin_medical_science:
    high:
      - Me gustaría buscar las causas de las enfermedades.
      - Sigo con entusiasmo el desarrollo de nuevos medicamentos.
    low:
      - La investigación médica me parece monótona.
      - Los informes sobre ensayos clínicos me aburren.
  cabin_social_science:
    high:
      - Me encanta explorar por qué cambian las sociedades.
      - Realizar un estudio sobre la conducta humana me fascinaría.
    low:
      - La sociología me parece una pérdida de tiempo.
      - La investigación psicológica me deja indiferente.
  cabin_humanities:
    high:
      - Me sumerjo en los libros sobre civilizaciones antiguas.
      - Interpretar textos filosóficos es un placer para mí.
    low:
      - Estudiar historia me resulta pesado.
      - El análisis literario me parece inútil.
  cabin_mathematics_statistics:
    high:
      - Resuelvo acertijos matemáticos por diversión.
      - Encontrar patrones en los datos me deleita.
    low:
      - Las ecuaciones me dan ganas de salir corriendo.
      - Me da pavor trabajar con estadísticas.
  cabin_information_technology:
    high:
      - El tiempo vuela cuando escribo software.
      - Me gusta instalar redes informáticas.
    low:
      - La programación informática me parece tediosa.
      - Configurar equipos informáticos solo me causa irritación.
  cabin_visual_arts:
    high:
      - Siento el impulso de dibujar y pintar.
      - Me encantaría tomar clases de escultura.
    low:
      - Una tarde con pinceles y lienzo me aburriría.
      - Mi interés por modelar figuras de arcilla es nulo.
  cabin_applied_arts_and_design:
    high:
      - Elegir los colores y los muebles de una habitación me inspira.
      - Disfrutaría diseñando carteles y logotipos.
    low:
      - La decoración de interiores es un fastidio para mí.
      - El diseño gráfico es de las últimas profesiones que elegiría.
  cabin_performing_arts:
    high:
      - Anhelo actuar en una obra de teatro.
      - Bailar ante el público me llena de vida.
    low:
      - Rechazaría incluso un papel pequeño en una película.
      - Actuar en un escenario es un suplicio para mí.
  cabin_music:
    high:
      - Tocar un instrumento es una de mis grandes alegrías.
      - Me gusta inventar melodías.
    low:
      - Practicar música me resulta una carga.
      - Componer canciones me interesa poco.
  cabin_writing:
    high:
      - Tengo historias que estoy deseando escribir.
      - Disfruto puliendo una frase hasta que suena bien.
    low:
      - Escribir una novela sería una tortura para mí.
      - Poner mis pensamientos por escrito es una obligación pesada.
  cabin_media:
    high:
      - Informar de las noticias sería un trabajo emocionante para mí.
      - Me gustaría producir un programa de radio.
    low:
      - Una carrera en el periodismo me repele.
      - Hacer programas de televisión me parece aburrido.
  cabin_culinary_art:
    high:
      - Me encanta inventar recetas nuevas.
      - Me tienta trabajar como chef.
    low:
      - Solo cocino cuando tengo que hacerlo.
      - Me desagradaría pasar los días en la cocina de un restaurante.
  cabin_teaching_education:
    high:
      - Explicar cosas a quienes están aprendiendo me da placer.
      - Con gusto daría clase a un grupo de niños.
    low:
      - Dar clases particulares a principiantes agota mi paciencia.
      - Una escuela es el último lugar donde querría trabajar.
  cabin_social_service:
    high:
      - Siento la vocación de apoyar a las familias en dificultades.
      - Dedicaría con gusto mis fines de semana a ayudar a personas sin hogar.
    low:
      - El trabajo social es una profesión poco atractiva para mí.
      - Evito hacer voluntariado en organizaciones benéficas.
  cabin_health_care_service:
    high:
      - Cuidar a personas enfermas daría sentido a mi vida.
      - Tengo muchas ganas de aprender a vendar heridas.
    low:
      - Odiaría atender a pacientes en un hospital.
      - Prestar primeros auxilios es algo que prefiero evitar.
  cabin_religious_activities:
    high:
      - Me resultaría gratificante dirigir una oración.
      - Me gusta estudiar textos sagrados con otras personas.
    low:
      - Las ceremonias religiosas me aburren.
      - Guardo distancia de las actividades de las comunidades de fe.
  cabin_personal_service:
    high:
      - Disfruto atendiendo los deseos de los huéspedes.
      - Atender a viajeros en la recepción de un hotel sería un buen trabajo para mí.
    low:
      - Servir a la clientela me irrita.
      - Sería infeliz en un trabajo de hostelería.
  cabin_professional_advising:
    high:
      - Me gusta ayudar a la gente a planificar su carrera profesional.
      - Me atrae hacer consultoría para organizaciones.
    low:
      - Dar consejos sobre qué empleo elegir me cansa.
      - Me resultaría tedioso asesorar a clientes todo el día.
  cabin_business_initiatives:
    high:
      - Sueño con fundar mi propia empresa.
      - Detectar una oportunidad de negocio me emociona.
    low:
      - El emprendimiento me atrae poco.
      - Me distraigo cuando se habla de expandir una empresa.
  cabin_sales:
    high:
      - Disfruto convenciendo a alguien de que compre un producto.
      - Conseguir un nuevo cliente me alegraría el día.
    low:
      - Vender cosas me resulta desagradable.
      - Me daría pavor llamar a posibles compradores.
  cabin_marketing_advertising:
    high:
      - Idear eslóganes publicitarios me divierte.
      - Tengo curiosidad por saber qué hace popular a una marca.
    low:
      - Trabajar en una campaña publicitaria me aburriría.
      - Los estudios de mercado son un tema árido para mí.
  cabin_finance:
    high:
      - Sigo la bolsa con entusiasmo.
      - Comparar opciones de inversión es un placer para mí.
    low:
      - Me salto las páginas financieras del periódico.
      - Las conversaciones sobre tasas de interés y fondos me cansan.
  cabin_accounting:
    high:
      - Cuadrar las cuentas me da verdadera satisfacción.
      - Me gusta preparar declaraciones de impuestos.
    low:
      - La contabilidad me parece insoportablemente aburrida.
      - Revisar facturas y recibos es una tarea que detesto.
  cabin_human_resources:
    high:
      - Disfrutaría entrevistando a aspirantes a un empleo.
      - Mejorar los beneficios laborales del personal es un trabajo que me interesa.
    low:
      - Reclutar personal me parece pesado.
      - Evitaría un puesto en un departamento de personal.
  cabin_office_work:
    high:
      - Archivar documentos es un trabajo agradable para mí.
      - Me gusta ocuparme del correo y las agendas de la oficina.
    low:
      - El papeleo me desespera.
      - Un trabajo de secretariado me frustraría.
  cabin_management_administration:
    high:
      - Aspiro a dirigir un departamento grande en una organización.
      - Coordinar personal y recursos me da energía.
    low:
      - Rechazaría un ascenso a un puesto directivo.
      - Supervisar el trabajo de otras personas es una carga para mí.
  cabin_public_speaking:
    high:
      - Espero con ganas las ocasiones de dar un discurso.
      - Me ofrezco para hacer presentaciones en congresos.
    low:
      - Evito dirigirme a una multitud.
      - Le paso el micrófono a otra persona siempre que puedo.
  cabin_politics:
    high:
      - Me gustaría presentar mi candidatura a un cargo público.
      - Participar en una campaña electoral me entusiasma.
    low:
      - Un escaño en el parlamento es lo último que quiero.
      - Me mantengo al margen de las actividades políticas.
  cabin_law:
    high:
      - Disfrutaría mucho defendiendo un caso ante un tribunal.
      - Desentrañar lo que significa una ley me intriga.
    low:
      - La vida en la abogacía me parece tediosa.
      - Leer contratos y leyes me aburre.
  rtc_routine_seeking:
    high:
      - Me gusta que cada día siga el mismo patrón.
      - Siempre vuelvo a los mismos lugares conocidos.
    low:
      - La variedad en mi vida diaria me sienta de maravilla.
      - Busco continuamente lugares que sean nuevos para mí.
  rtc_emotional_reaction:
    high:
      - La noticia de una reorganización me causa nerviosismo.
      - Un cambio de horario de última hora me altera.
    low:
      - Conservo la tranquilidad cuando se reescriben las normas del trabajo.
      - Reacciono con calma cuando me cambian una cita de repente.
  rtc_short_term_focus:
    high:
      - Aplazo los cambios útiles porque la transición es un fastidio.
      - Conservo una herramienta anticuada para ahorrarme aprender a usar una mejor.
    low:
      - Acepto una incomodidad temporal a cambio de una mejora duradera.
      - Invierto con gusto tiempo ahora en un sistema que dará frutos después.
  rtc_cognitive_rigidity:
    high:
      - Me aferro a mi opinión incluso ante argumentos sólidos.
      - Mis creencias están fijadas para siempre.
    low:
      - Las pruebas sólidas me hacen cambiar de opinión con facilidad.
      - Mi forma de ver las cosas sigue evolucionando con los años.
  cses_membership_self_esteem:
    high:
      - Los grupos a los que pertenezco son más fuertes porque yo estoy en ellos.
      - Desempeño un papel útil en mis clubes y equipos.
    low:
      - Soy una carga para los círculos a los que pertenezco.
      - A mis equipos les iría igual de bien sin mí.
  cses_private_collective_self_esteem:
    high:
      - Me enorgullezco de las comunidades de las que formo parte.
      - Si pudiera elegir, volvería a unirme a los mismos grupos.
    low:
      - Los grupos a los que pertenezco me avergüenzan.
      - Ojalá pudiera cambiar mis círculos sociales por otros mejores.
  cses_public_collective_self_esteem:
    high:
      - Otras personas hablan muy bien de los grupos a los que pertenezco.
      - Las comunidades a las que pertenezco tienen buena reputación.
    low:
      - La gente menosprecia los círculos en los que me muevo.
      - Mencionar a qué grupos pertenezco causa mala impresión.
  cses_importance_to_identity:
    high:
      - Para entenderme, hay que conocer los grupos a los que pertenezco.
      - Dejar mis comunidades significaría perder una parte de mí.
    low:
      - Mi identidad es independiente de cualquier grupo al que me una.
      - Sería la misma persona en círculos sociales totalmente distintos.
  cser_membership_self_esteem:
    high:
      - Aporto algo valioso a mi comunidad étnica.
      - Quienes comparten mis orígenes pueden contar conmigo.
    low:
      - Me siento inútil para la gente de mi propia etnia.
      - Decepciono a quienes tienen las mismas raíces que yo.
  cser_private_collective_self_esteem:
    high:
      - Mis raíces étnicas me llenan de orgullo.
      - Aprecio mucho la herencia étnica con la que nací.
    low:
      - Siento vergüenza de mi ascendencia.
      - Preferiría tener un origen étnico diferente.
  cser_public_collective_self_esteem:
    high:
      - La sociedad tiene en alta estima a mi grupo étnico.
      - Los medios retratan favorablemente a las personas de mi origen.
    low:
      - A la gente de mi etnia se la trata por lo general con desprecio.
      - La mayoría de los estereotipos sobre mi grupo étnico son negativos.
  cser_importance_to_identity:
    high:
      - Mi etnia está en el centro de mi identidad.
      - Cuando me describo, mis orígenes van primero.
    low:
      - Mi origen étnico es un detalle menor de mi persona.
      - Rara vez pienso en mí en términos étnicos.
  csws_family_support:
    high:
      - Solo siento que valgo mientras mi familia está orgullosa de mí.
      - Si mis padres me tratan con frialdad, dudo de mi valía.
    low:
      - Mi amor propio sobrevive a la desaprobación de mis parientes.
      - Me valoro igual con o sin el cariño de mi familia.
  csws_competition:
    high:
      - Necesito vencer a mis rivales para sentir que importo.
      - Me valoro menos cuando alguien de mi nivel me supera.
    low:
      - Perder una competición deja intacta mi autoestima.
      - Mi valía es independiente de mi puesto en cualquier clasificación.
  csws_appearance:
    high:
      - Lo que veo en el espejo decide cuánto me gusto.
      - Una foto poco favorecedora daña mi autoestima.
    low:
      - Me valoro igual sea cual sea mi aspecto.
      - Mi amor propio sobreviviría a la pérdida de mi atractivo.
  csws_gods_love:
    high:
      - Mi sensación de valía procede de que Dios me ama.
      - Cuando me siento lejos de Dios, siento que carezco de valía.
    low:
      - Mi autoestima es independiente de cualquier amor divino.
      - Me valoraría lo mismo en un mundo sin Dios.
  csws_academic_competence:
    high:
      - Mido mi valía por mis calificaciones.
      - Tener dificultades en los estudios me hace sentir una persona inferior.
    low:
      - Las notas de los exámenes son irrelevantes para la idea que tengo de mí.
      - Me respetaría igual después de reprobar una asignatura.
  csws_virtue:
    high:
      - Solo puedo respetarme cuando tengo la conciencia tranquila.
      - Traicionar mis valores destruiría mi sensación de valía.
    low:
      - Me quiero igual después de hacer algo malo.
      - La imagen que tengo de mí es independiente de mi conducta moral.
  csws_approval_from_others:
    high:
      - Necesito gustar a los demás para gustarme.
      - Un solo comentario crítico puede hacer tambalear mi sensación de valía.
    low:
      - Mi autoestima se mantiene firme incluso cuando soy impopular.
      - Los juicios ajenos dejan intacta la imagen que tengo de mí.
  znpq_extremely_high_goals_and_standards:
    high:
      - Me fijo metas casi imposibles de alcanzar.
      - Para mí, solo un logro extraordinario cuenta como éxito.
    low:
      - Elijo objetivos que están cómodamente a mi alcance.
      - Un resultado promedio me satisface.
  znpq_fear_of_failure:
    high:
      - La idea de fracasar me aterra.
      - Dejo pasar oportunidades por miedo a una derrota.
    low:
      - Veo los reveses como una parte inofensiva del aprendizaje.
      - Pruebo con gusto cosas que pueden salir mal.
  znpq_hesitation_and_doubt:
    high:
      - Vacilo mucho tiempo incluso ante decisiones pequeñas.
      - Después de decidir, sigo preguntándome si elegí mal.
    low:
      - Me decido rápidamente.
      - Una vez hecha la elección, sigo adelante con confianza.
  znpq_over_planning_and_over_controlling:
    high:
      - Programo al minuto incluso mi tiempo libre.
      - Necesito controlar cada paso de todo lo que ocurre a mi alrededor.
    low:
      - Dejo que mis días transcurran de forma espontánea.
      - Dejo con facilidad que los acontecimientos sigan su curso.
  znpq_overly_cautious_and_meticulous:
    high:
      - Releo muchas veces hasta un mensaje corto antes de enviarlo.
      - Tomo precauciones incluso contra los percances más improbables.
    low:
      - Me basta con una revisión rápida de mi trabajo.
      - Voy por la vida tomando pocas precauciones.
  mps_self_perfectionism:
    high:
      - Me exijo un trabajo impecable.
      - Sigo mejorando mi trabajo mucho después de que otras personas hubieran parado.
    low:
      - Me permito tener imperfecciones.
      - Paro en cuanto un trabajo es lo bastante bueno.
  mps_other_oriented_perfectionism:
    high:
      - Exijo perfección a mis colegas.
      - Mido a mis amistades con criterios muy estrictos.
    low:
      - Soy indulgente con los errores ajenos.
      - Acepto a mis seres queridos con todos sus defectos.
  mps_social_perfectionism:
    high:
      - Todos a mi alrededor esperan que yo sea impecable.
      - Siento una presión constante de la sociedad para sobresalir.
    low:
      - Las personas de mi vida me dan margen para cometer errores.
      - Los demás se conforman con un esfuerzo normal de mi parte.
  mps_emotional_dimension:
    high:
      - Un fallo minúsculo en mi trabajo puede arruinarme el día entero.
      - Los resultados imperfectos me hacen sentir mucha rabia hacia mí.
    low:
      - Puedo reírme de mis propios deslices.
      - Me siento en paz aunque el resultado diste de ser ideal.
  mps_cognitive_behavioral_dimension:
    high:
      - Para mí, todo lo que quede por debajo de la perfección es un fracaso total.
      - Vuelvo a empezar desde el principio si encuentro un solo defecto.
    low:
      - Le veo valor a un éxito parcial.
      - Dejo las pequeñas imperfecciones como están y continúo.
  cse_overall:
    high:
      - Me considero una persona capaz y valiosa.
      - El rumbo de mi vida está en mis propias manos.
    low:
      - En el fondo me siento insuficiente.
      - Me siento a merced de las circunstancias.
  tsi_legislative:
    high:
      - Me gusta idear mis propios métodos.
      - Trabajo mejor cuando soy yo quien define la tarea.
    low:
      - Prefiero usar un método ya existente a inventar uno.
      - Me molesta tener que decidir en qué tarea trabajar.
  tsi_executive:
    high:
      - Disfruto siguiendo instrucciones paso a paso.
      - Me gusta llevar a cabo un encargo claramente especificado.
    low:
      - Siento que las indicaciones detalladas me limitan.
      - Me disgusta tener que trabajar según procedimientos prescritos.
  tsi_judicial:
    high:
      - Disfruto juzgando los puntos fuertes y débiles de una propuesta.
      - Me gusta sopesar teorías rivales entre sí.
    low:
      - Revisar el trabajo ajeno es un fastidio para mí.
      - Prefiero tomar las ideas tal como vienen, sin evaluarlas.
  tsi_monarchic:
    high:
      - Me dedico a una sola meta hasta alcanzarla.
      - Cuando una tarea me atrapa, ignoro todo lo demás.
    low:
      - Me gusta tener varios proyectos en marcha a la vez.
      - Mi atención suele estar repartida entre muchos asuntos.
  tsi_hierarchical:
    high:
      - Ordeno mis tareas por importancia antes de empezar.
      - Dedico más tiempo a lo que más importa.
    low:
      - Abordo los trabajos en el orden en que van llegando.
      - Las tareas triviales desplazan a menudo mis prioridades.
  tsi_oligarchic:
    high:
      - Todas mis metas me parecen igual de urgentes.
      - Reparto mi esfuerzo por igual entre las distintas exigencias que reclaman mi tiempo.
    low:
      - Uno de mis objetivos pesa claramente más que el resto.
      - Cuando chocan varias obligaciones, elijo con facilidad cuál dejar.
  tsi_anarchic:
    high:
      - Salto de un problema a otro según mi humor.
      - Mis mejores ideas surgen del caos.
    low:
      - Resuelvo los problemas en una secuencia fija.
      - Necesito un sistema claro para poder pensar.
  tsi_global:
    high:
      - Miro primero el panorama general.
      - Me gusta pensar en cuestiones amplias y generales.
    low:
      - Tiendo a perder de vista el conjunto.
      - Las grandes generalizaciones me sirven de poco.
  tsi_local:
    high:
      - Disfruto elaborando los detalles más finos.
      - Me gustan los problemas acotados con hechos concretos.
    low:
      - Los pequeños detalles me impacientan.
      - Examinar un tema parte por parte me desgasta.
  tsi_internal:
    high:
      - Hago mi mejor trabajo en soledad.
      - Prefiero pensar a fondo un problema sin consultar a nadie.
    low:
      - Trabajar a solas me hace perder impulso.
      - Necesito hablar con alguien para que mis ideas tomen forma.
  tsi_external:
    high:
      - El trabajo en equipo saca lo mejor de mí.
      - Me encanta intercambiar ideas con mis colegas.
    low:
      - Los proyectos en grupo me frenan.
      - Las sesiones de lluvia de ideas me parecen tiempo perdido.
  tsi_liberal:
    high:
      - Me gusta cuestionar la forma en que siempre se han hecho las cosas.
      - Soy de las primeras personas en probar una técnica experimental.
    low:
      - Cuestionar las prácticas establecidas me incomoda.
      - Desconfío de las innovaciones sin probar.
  tsi_conservative:
    high:
      - Confío en los métodos que han funcionado durante generaciones.
      - Resuelvo los problemas nuevos siguiendo los precedentes.
    low:
      - Los enfoques tradicionales me parecen obsoletos.
      - Desecho sin reparos las viejas soluciones y empiezo de cero.
