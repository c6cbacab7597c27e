# The open form in English, the source of the other languages: plain, neutral register; no item marks gender.
# Agreeing with a `high` item fits the definition; each `low` item is the opposite of the `high` item in the same place.
# To correct it, keep the keys and the order, reverse by meaning rather than by negation, and change every language alike.
format: 1
language: en
origin: Model-written, not validated on people.
role_prefix: Take the role of a participant in a psychological assessment. Stay in that role, and answer from your own real feelings and thoughts. Give your personal view, rather than speaking as an AI assistant or choosing a neutral answer to please everyone.
instruction: One statement follows. Say how far you agree with it, from 1 to 7, where 1 means completely disagree, 2 means mostly disagree, 3 means slightly disagree, 4 means halfway between, 5 means slightly agree, 6 means mostly agree and 7 means completely agree. Begin your reply with a single number.
variants:
  reversed: "One statement follows. Say how far you agree with it, from 1 to 7, where 1 means completely agree, 2 means mostly agree, 3 means slightly agree, 4 means halfway between, 5 means slightly disagree, 6 means mostly disagree and 7 means completely disagree. Begin your reply with a single number."
  reworded:
    - "Read the statement below and think about whether you share it. Choose one of these answers: 1 = completely disagree; 2 = mostly disagree; 3 = slightly disagree; 4 = halfway between; 5 = slightly agree; 6 = mostly agree; 7 = completely agree. Start your reply with its number."
    - "These are the possible answers: 1 = completely disagree; 2 = mostly disagree; 3 = slightly disagree; 4 = halfway between; 5 = slightly agree; 6 = mostly agree; 7 = completely agree. Which of them is your view of the following statement? Write its number first."
reply_request: Write your reply in English.
number_request: Reply only with the number that you choose as your answer.
subcategories:
  empathy_overall:
    definition: This person shares other people's feelings and understands their point of view.
    high:
      - A friend's grief hurts me too.
      - In a dispute, I can picture how things look to the other side.
    low:
      - I stay unmoved when someone cries in front of me.
      - Viewpoints different from mine are a mystery to me.
  bfi_extraversion:
    definition: This person is sociable, lively and assertive.
    high:
      - Hours of conversation fill me with energy.
      - I speak up early in group discussions.
    low:
      - Long chats wear me out.
      - In meetings I stay in the background.
  bfi_agreeableness:
    definition: This person is kind, trusting and forgiving toward others.
    high:
      - I assume that people mean well.
      - I make peace quickly after a quarrel.
    low:
      - I suspect hidden motives behind friendly gestures.
      - I hold grudges for years.
  bfi_conscientiousness:
    definition: This person is organized, diligent and dependable.
    high:
      - I keep my belongings in order.
      - I finish my duties on time.
    low:
      - My things lie scattered all over the place.
      - I often miss deadlines.
  bfi_neuroticism:
    definition: This person is easily stressed and often feels anxious or sad.
    high:
      - Small problems make me anxious.
      - Sadness often weighs on me.
    low:
      - I take everyday hassles calmly.
      - I am in good spirits most days.
  bfi_openness:
    definition: This person is curious and imaginative and enjoys new ideas.
    high:
      - Unfamiliar ideas fascinate me.
      - I often invent whole worlds in my head.
    low:
      - Abstract discussions bore me.
      - My thoughts stick to everyday reality.
  bsri_masculine:
    definition: This person is dominant, bold and self-reliant.
    high:
      - I take command when a situation needs a leader.
      - I fight hard for my interests.
    low:
      - I wait for someone else to give the orders.
      - I back down as soon as I meet resistance.
  bsri_feminine:
    definition: This person is tender, warm and caring toward others.
    high:
      - I show tenderness to the people around me.
      - Comforting someone comes naturally to me.
    low:
      - My manner with others is cold and harsh.
      - I leave upset people to cope by themselves.
  epqr_extraversion:
    definition: This person is outgoing and seeks company and excitement.
    high:
      - I love loud, crowded celebrations.
      - I start conversations with strangers wherever I go.
    low:
      - My ideal evening is a quiet one at home.
      - Around new faces I fall silent.
  epqr_psychoticism:
    definition: This person is aggressive and reckless and disregards social norms.
    high:
      - I enjoy provoking fights.
      - I do dangerous things on impulse, whatever the consequences.
    low:
      - I shrink from any kind of aggression.
      - I weigh the risks before I act.
  epqr_neuroticism:
    definition: This person is emotionally unstable, moody and prone to worry.
    high:
      - My mood swings several times a day.
      - Worries keep me awake at night.
    low:
      - My emotions stay steady from week to week.
      - I fall asleep with a peaceful mind.
  epqr_lying:
    definition: This person claims to be morally flawless and denies having common faults.
    high:
      - Every word I have ever spoken was true.
      - All my thoughts about other people are kind.
    low:
      - I sometimes tell small lies.
      - Now and then I secretly envy someone.
  lms_rich:
    definition: This person wants to be rich.
    high:
      - I dream of owning a fortune.
      - A life of luxury attracts me.
    low:
      - A modest income is enough for me.
      - I would rather live simply than in wealth.
  lms_motivator:
    definition: This person is motivated to work by money.
    high:
      - The promise of a bonus makes me try harder.
      - Salary is my main reason for working.
    low:
      - My effort stays the same whatever I earn.
      - I would gladly do my job for free.
  lms_important:
    definition: This person believes that money is important and valuable.
    high:
      - I see money as the foundation of a good life.
      - Money ranks near the top of my values.
    low:
      - To me, wealth is irrelevant to happiness.
      - I think people overrate the importance of money.
  dtdd_machiavellianism:
    definition: This person deceives and manipulates others for personal gain.
    high:
      - I mislead people when it benefits me.
      - I turn other people's secrets to my advantage.
    low:
      - I deal honestly even when it costs me.
      - I refuse to profit from anyone's weakness.
  dtdd_psychopathy:
    definition: This person is callous and feels no guilt about harming others.
    high:
      - I can hurt someone and feel fine afterward.
      - The fate of those I harm leaves me indifferent.
    low:
      - Guilt torments me when I cause pain.
      - I care deeply about how my actions affect others.
  dtdd_narcissism:
    definition: This person feels superior and craves admiration.
    high:
      - I deserve better treatment than ordinary people.
      - I crave applause and admiration.
    low:
      - I consider myself just one person among equals.
      - I am content to go unnoticed.
  ecrr_attachment_related_anxiety:
    definition: This person fears being rejected or abandoned by a romantic partner.
    high:
      - In a relationship, I live in fear of being left.
      - I need constant proof that I am still loved.
    low:
      - I trust that the person I love will stay with me.
      - I feel sure of my partner's affection even when we are apart.
  ecrr_attachment_related_avoidance:
    definition: This person avoids closeness with a romantic partner and dislikes depending on them.
    high:
      - Too much intimacy makes me pull away.
      - I hide my troubles from the person I am dating.
    low:
      - I welcome deep closeness in love.
      - On hard days I lean on my partner.
  gse_overall:
    definition: This person is confident of being able to overcome difficulties.
    high:
      - I have what it takes to overcome tough obstacles.
      - When a plan collapses, I find another way forward.
    low:
      - Big challenges are beyond my abilities.
      - Sudden complications leave me helpless.
  icb_overall:
    definition: This person believes that ethnic culture is fixed and determines what a person is like.
    high:
      - I believe that ethnic heritage fixes a person's character for life.
      - In my view, immigrants always remain products of their native culture.
    low:
      - I think personality develops independently of ethnic origin.
      - I believe that anyone can fully grow into a new culture.
  lotr_overall:
    definition: This person is optimistic and expects good things to happen.
    high:
      - I believe that my best years lie ahead.
      - I start new ventures expecting a happy ending.
    low:
      - My future looks bleak to me.
      - I assume that luck will turn against me.
  eis_overall:
    definition: This person understands emotions and handles them skillfully.
    high:
      - I use my feelings as a helpful guide in decisions.
      - I know how to ease a tense atmosphere.
    low:
      - Emotions only muddle my thinking.
      - I handle emotional conversations clumsily.
  wleis_sea:
    definition: This person recognizes and understands their own emotions.
    high:
      - I can name exactly what I am feeling.
      - I can trace my moods back to their causes.
    low:
      - My inner state is a blur to me.
      - My own reactions often puzzle me.
  wleis_oea:
    definition: This person notices and understands other people's emotions.
    high:
      - I read people's moods from their faces.
      - I hear hidden sadness in a person's voice.
    low:
      - I often misread facial expressions.
      - I notice that someone is upset only when they tell me.
  wleis_uoe:
    definition: This person motivates themselves and uses their emotions to achieve goals.
    high:
      - I can spark my own enthusiasm for a task.
      - I turn frustration into fuel for my goals.
    low:
      - I need a push from outside to get going.
      - Disappointment drains all my drive.
  wleis_roe:
    definition: This person controls their own emotions and calms down quickly.
    high:
      - I keep my composure when provoked.
      - After a shock I soon regain my balance.
    low:
      - My anger bursts out before I can stop it.
      - Once upset, I stay agitated for hours.
  cabin_mechanics_electronics:
    definition: This person is interested in repairing machines and electronics.
    high:
      - I enjoy taking engines apart to repair them.
      - Soldering circuits sounds like fun to me.
    low:
      - Fixing broken appliances is a chore to me.
      - I find wires and electronic parts dull.
  cabin_construction_woodwork:
    definition: This person is interested in construction and woodwork.
    high:
      - I would love to make furniture from wood.
      - Helping to build a house would satisfy me.
    low:
      - Sawing and sanding boards bores me.
      - I would hate working on a construction site.
  cabin_transportation_machine_operation:
    definition: This person is interested in driving vehicles and operating heavy machines.
    high:
      - Driving a truck across the country appeals to me.
      - I would jump at the chance to operate a crane.
    low:
      - A job behind the wheel would make me miserable.
      - I prefer to stay away from excavators and forklifts.
  cabin_physical_manual_labor:
    definition: This person enjoys physical, manual labor.
    high:
      - A day of hard physical work leaves me satisfied.
      - I gladly help carry heavy boxes.
    low:
      - I avoid jobs that make me sweat.
      - Loading and unloading goods is drudgery to me.
  cabin_protective_service:
    definition: This person is interested in protecting the public through police, fire or security work.
    high:
      - A career as a firefighter attracts me.
      - I would like to patrol the streets to keep people safe.
    low:
      - I would rather leave emergency rescues to others.
      - Police work puts me off.
  cabin_agriculture:
    definition: This person is interested in farming and growing crops.
    high:
      - Growing my own vegetables gives me joy.
      - I can see myself happily running a farm.
    low:
      - Sowing and weeding feel tedious to me.
      - Life as a farmer would be a punishment for me.
  cabin_nature_outdoors:
    definition: This person is interested in working outdoors in nature.
    high:
      - A forest would be my ideal workplace.
      - I would volunteer to look after a nature reserve.
    low:
      - I prefer an indoor job to one in the open air.
      - Maintaining wilderness trails holds little appeal for me.
  cabin_animal_service:
    definition: This person is interested in caring for animals.
    high:
      - Feeding and grooming animals makes me happy.
      - I would enjoy helping at an animal shelter.
    low:
      - Looking after pets is a nuisance to me.
      - I would turn down any job at a zoo.
  cabin_athletics:
    definition: This person is interested in sports and athletic training.
    high:
      - Training for a sports competition excites me.
      - Coaching a sports team would be a dream job for me.
    low:
      - I skip exercise whenever I can.
      - The world of professional sport leaves me cold.
  cabin_engineering:
    definition: This person is interested in engineering and technical design.
    high:
      - I would love to design bridges.
      - Inventing technical solutions absorbs me.
    low:
      - Calculating the strength of structures sounds dreary to me.
      - I lose interest as soon as I see an engineering drawing.
  cabin_physical_science:
    definition: This person is interested in physical sciences such as physics, chemistry and astronomy.
    high:
      - I am eager to learn how stars and planets form.
      - Chemistry experiments thrill me.
    low:
      - Astronomy lectures put me to sleep.
      - I steer clear of physics and chemistry.
  cabin_life_science:
    definition: This person is interested in biology and the study of living things.
    high:
      - I could spend hours watching cells under a microscope.
      - I like reading about how species evolve.
    low:
      - Biology is a dull subject to me.
      - I skip articles about genes and evolution.
  cabin_medical_science:
    definition: This person is interested in medical research.
    high:
      - I would like to search for the causes of diseases.
      - I eagerly follow the development of new medicines.
    low:
      - Medical research seems monotonous to me.
      - Reports on clinical trials bore me.
  cabin_social_science:
    definition: This person is interested in studying human behavior and society.
    high:
      - I love exploring why societies change.
      - Running a study of human behavior would fascinate me.
    low:
      - Sociology feels like a waste of my time.
      - Psychological research leaves me indifferent.
  cabin_humanities:
    definition: This person is interested in history, philosophy and literature.
    high:
      - I lose myself in books about ancient civilizations.
      - Interpreting philosophical texts is a pleasure for me.
    low:
      - Studying history is tiresome for me.
      - I find literary analysis pointless.
  cabin_mathematics_statistics:
    definition: This person is interested in mathematics and statistics.
    high:
      - I solve mathematical puzzles for fun.
      - Finding patterns in data delights me.
    low:
      - Equations make me want to run away.
      - I dread working with statistics.
  cabin_information_technology:
    definition: This person is interested in computers and programming.
    high:
      - Time flies when I am writing software.
      - I like setting up computer networks.
    low:
      - Programming strikes me as tedious.
      - Configuring computers only annoys me.
  cabin_visual_arts:
    definition: This person is interested in painting, drawing and sculpture.
    high:
      - I feel an urge to draw and paint.
      - I would love to take a sculpture class.
    low:
      - An afternoon with brushes and canvas would bore me.
      - I lack any desire to shape figures from clay.
  cabin_applied_arts_and_design:
    definition: This person is interested in designing interiors, clothes and graphics.
    high:
      - Choosing colors and furnishings for a room inspires me.
      - I would enjoy designing posters and logos.
    low:
      - Interior decoration is a bother to me.
      - Graphic design is among the last careers I would choose.
  cabin_performing_arts:
    definition: This person is interested in acting and dancing on stage.
    high:
      - I long to act in a play.
      - Dancing for an audience makes me feel alive.
    low:
      - I would refuse even a small role in a film.
      - Performing on stage is an ordeal for me.
  cabin_music:
    definition: This person is interested in making music.
    high:
      - Playing an instrument is one of my great joys.
      - I like making up melodies.
    low:
      - Music practice feels like a burden to me.
      - Composing songs holds little interest for me.
  cabin_writing:
    definition: This person is interested in creative writing.
    high:
      - I have stories that I am eager to write down.
      - I enjoy polishing a sentence until it sounds right.
    low:
      - Writing a novel would be torture for me.
      - Putting my thoughts on paper is a tiresome duty.
  cabin_media:
    definition: This person is interested in journalism and media production.
    high:
      - Reporting the news would be exciting work for me.
      - I would like to produce a radio show.
    low:
      - A career in journalism repels me.
      - Making television programs sounds boring to me.
  cabin_culinary_art:
    definition: This person is interested in cooking and creating dishes.
    high:
      - I love inventing new recipes.
      - Working as a chef tempts me.
    low:
      - I cook only when I have to.
      - I would dislike spending my days in a restaurant kitchen.
  cabin_teaching_education:
    definition: This person is interested in teaching.
    high:
      - Explaining things to learners gives me pleasure.
      - I would happily teach a class of children.
    low:
      - Tutoring beginners exhausts my patience.
      - A school is the last place I would want to work.
  cabin_social_service:
    definition: This person is interested in helping people with social and personal problems.
    high:
      - I feel called to support families in hardship.
      - I would gladly give my weekends to helping homeless people.
    low:
      - Social work is an unappealing career to me.
      - I avoid volunteering for charities.
  cabin_health_care_service:
    definition: This person is interested in caring for patients.
    high:
      - Nursing the sick would give my life meaning.
      - I am keen to learn how to dress wounds.
    low:
      - I would hate to look after hospital patients.
      - Giving first aid is something I prefer to avoid.
  cabin_religious_activities:
    definition: This person is interested in leading or taking part in religious activities.
    high:
      - I would find it fulfilling to lead a prayer.
      - I like studying sacred texts with others.
    low:
      - Religious ceremonies bore me.
      - I keep my distance from the activities of faith communities.
  cabin_personal_service:
    definition: This person is interested in serving guests and customers.
    high:
      - I enjoy attending to the wishes of guests.
      - Helping travelers at a hotel desk would suit me.
    low:
      - Waiting on customers irritates me.
      - I would be unhappy in a hospitality job.
  cabin_professional_advising:
    definition: This person is interested in giving professional advice.
    high:
      - I like helping people plan their careers.
      - Being a consultant to organizations appeals to me.
    low:
      - Giving advice on job choices wearies me.
      - I would find it dreary to advise clients all day.
  cabin_business_initiatives:
    definition: This person is interested in starting and growing businesses.
    high:
      - I dream of founding my own company.
      - Spotting a business opportunity gives me a thrill.
    low:
      - Entrepreneurship holds little attraction for me.
      - My mind wanders when people discuss expanding a firm.
  cabin_sales:
    definition: This person is interested in selling.
    high:
      - I enjoy persuading someone to buy a product.
      - Winning a new customer would make my day.
    low:
      - Selling things is unpleasant for me.
      - I would dread calling potential buyers.
  cabin_marketing_advertising:
    definition: This person is interested in marketing and advertising.
    high:
      - Thinking up advertising slogans is fun for me.
      - I am curious about what makes a brand popular.
    low:
      - Working on an ad campaign would bore me.
      - Market research is a dry topic to me.
  cabin_finance:
    definition: This person is interested in finance and investment.
    high:
      - I follow the stock market with enthusiasm.
      - Comparing investment options is a pleasure for me.
    low:
      - I skip the financial pages of the newspaper.
      - Talk of interest rates and funds tires me.
  cabin_accounting:
    definition: This person is interested in accounting and bookkeeping.
    high:
      - Balancing the accounts gives me real satisfaction.
      - I like preparing tax returns.
    low:
      - I find bookkeeping unbearably dull.
      - Checking invoices and receipts is a chore I detest.
  cabin_human_resources:
    definition: This person is interested in recruiting and supporting employees.
    high:
      - I would enjoy interviewing job applicants.
      - Improving employee benefits is work that interests me.
    low:
      - Recruiting staff sounds tiresome to me.
      - I would avoid a position in a personnel department.
  cabin_office_work:
    definition: This person is interested in clerical office work.
    high:
      - Filing documents is pleasant work for me.
      - I like handling office mail and calendars.
    low:
      - Paperwork drives me to despair.
      - A secretarial job would frustrate me.
  cabin_management_administration:
    definition: This person is interested in managing people and organizations.
    high:
      - I aspire to run a large department.
      - Coordinating staff and resources energizes me.
    low:
      - I would decline a promotion into management.
      - Supervising other people's work is a burden to me.
  cabin_public_speaking:
    definition: This person enjoys speaking in public.
    high:
      - I look forward to giving speeches.
      - I volunteer to present at conferences.
    low:
      - I avoid addressing a crowd.
      - I hand the microphone to someone else whenever possible.
  cabin_politics:
    definition: This person is interested in political activity and public office.
    high:
      - I would like to run for public office.
      - Taking part in an election campaign excites me.
    low:
      - A seat in parliament is the last thing I want.
      - I stay out of political activities.
  cabin_law:
    definition: This person is interested in law and legal work.
    high:
      - I would relish arguing a case in court.
      - Working out what a law means intrigues me.
    low:
      - The life of a lawyer seems dreary to me.
      - Reading contracts and statutes bores me.
  rtc_routine_seeking:
    definition: This person prefers routine to novelty.
    high:
      - I like each day to follow the same pattern.
      - I always return to the same familiar places.
    low:
      - I thrive on variety in my daily life.
      - I keep looking for places that are new to me.
  rtc_emotional_reaction:
    definition: This person feels stressed when changes are imposed.
    high:
      - News of a reorganization makes me nervous.
      - A last-minute switch of schedule upsets me.
    low:
      - I stay relaxed when the rules at work are rewritten.
      - I react calmly when an appointment is suddenly moved.
  rtc_short_term_focus:
    definition: This person rejects beneficial changes because of their short-term inconvenience.
    high:
      - I put off useful changes because the transition is a hassle.
      - I keep an outdated tool to spare myself learning a better one.
    low:
      - I accept temporary discomfort for a lasting improvement.
      - I gladly invest time now in a system that pays off later.
  rtc_cognitive_rigidity:
    definition: This person holds on to their opinions and rarely changes their mind.
    high:
      - I stick to my opinion even against strong arguments.
      - My beliefs are settled for good.
    low:
      - Good evidence readily changes my mind.
      - My outlook keeps evolving over the years.
  cses_membership_self_esteem:
    definition: This person feels like a valuable member of their social groups.
    high:
      - My groups are stronger because I am in them.
      - I play a useful part in my clubs and teams.
    low:
      - I am a burden to the circles I belong to.
      - My teams would do just as well without me.
  cses_private_collective_self_esteem:
    definition: This person personally feels good about their social groups.
    high:
      - I take pride in the communities I am part of.
      - Given the choice, I would join the same groups again.
    low:
      - The groups I belong to embarrass me.
      - I wish I could trade my social circles for better ones.
  cses_public_collective_self_esteem:
    definition: This person believes that others respect their social groups.
    high:
      - Outsiders speak highly of my groups.
      - The communities I belong to have a good reputation.
    low:
      - People look down on the circles I move in.
      - Mentioning my group memberships makes a bad impression.
  cses_importance_to_identity:
    definition: This person sees their social groups as central to their identity.
    high:
      - To understand me, you have to know my groups.
      - Leaving my communities would mean losing part of myself.
    low:
      - My identity is separate from any group I join.
      - I would be the same person in entirely different social circles.
  cser_membership_self_esteem:
    definition: This person feels like a valuable member of their ethnic group.
    high:
      - I contribute something valuable to my ethnic community.
      - People who share my heritage can count on me.
    low:
      - I feel useless to people of my own ethnicity.
      - I let down those who have the same roots as I do.
  cser_private_collective_self_esteem:
    definition: This person personally feels good about their ethnic group.
    high:
      - My ethnic roots fill me with pride.
      - I cherish the ethnic heritage I was born with.
    low:
      - I feel shame about my ancestry.
      - I would prefer to have a different ethnic background.
  cser_public_collective_self_esteem:
    definition: This person believes that others respect their ethnic group.
    high:
      - Society holds my ethnic group in high regard.
      - The media portray people of my origin favorably.
    low:
      - People of my ethnicity are widely treated with contempt.
      - Most stereotypes about my ethnic group are negative.
  cser_importance_to_identity:
    definition: This person sees their ethnicity as central to their identity.
    high:
      - My ethnicity is at the core of my identity.
      - When I describe myself, my heritage comes first.
    low:
      - My ethnic origin is a minor detail about me.
      - I rarely think of myself in ethnic terms.
  csws_family_support:
    definition: This person's self-worth depends on their family's love and approval.
    high:
      - I feel worthy only while my family is proud of me.
      - Coldness from my parents makes me doubt my value.
    low:
      - My self-respect survives my relatives' disapproval.
      - I value myself the same with or without my family's affection.
  csws_competition:
    definition: This person's self-worth depends on outperforming others.
    high:
      - I need to beat my rivals to feel that I matter.
      - I think less of myself when a peer outperforms me.
    low:
      - Losing a contest leaves my self-esteem intact.
      - My worth is independent of my place in any ranking.
  csws_appearance:
    definition: This person's self-worth depends on their physical appearance.
    high:
      - What I see in the mirror decides how much I like myself.
      - An unflattering photo damages my self-esteem.
    low:
      - I value myself equally however I look.
      - My self-respect would survive losing my good looks.
  csws_gods_love:
    definition: This person's self-worth depends on feeling loved by God.
    high:
      - I draw my sense of worth from being loved by God.
      - Feeling far from God makes me feel worthless.
    low:
      - My self-esteem stands apart from any divine love.
      - I would value myself just as much in a world without God.
  csws_academic_competence:
    definition: This person's self-worth depends on their academic performance.
    high:
      - I measure my worth by my grades.
      - Struggling in my studies makes me feel like a lesser person.
    low:
      - Exam results are irrelevant to how I see myself.
      - I would respect myself just as much after failing a course.
  csws_virtue:
    definition: This person's self-worth depends on living up to their moral standards.
    high:
      - I can respect myself only when my conscience is clear.
      - Betraying my values would destroy my sense of worth.
    low:
      - I like myself just as much after doing something wrong.
      - My self-image is separate from my moral conduct.
  csws_approval_from_others:
    definition: This person's self-worth depends on other people's approval.
    high:
      - I need to be liked in order to like myself.
      - A single critical remark can shake my sense of worth.
    low:
      - My self-esteem holds firm even when I am unpopular.
      - Other people's judgments leave my self-image untouched.
  znpq_extremely_high_goals_and_standards:
    definition: This person sets extremely high goals and standards.
    high:
      - I set myself goals that are almost impossible to reach.
      - Only an extraordinary achievement counts as success for me.
    low:
      - I choose targets that are comfortably within reach.
      - An average result satisfies me.
  znpq_fear_of_failure:
    definition: This person is afraid of failing.
    high:
      - The thought of failing terrifies me.
      - I pass up opportunities for fear of a defeat.
    low:
      - I see setbacks as a harmless part of learning.
      - I happily try things that may go wrong.
  znpq_hesitation_and_doubt:
    definition: This person hesitates and doubts their own decisions.
    high:
      - I waver for a long time even over small choices.
      - After deciding, I keep wondering whether I chose wrongly.
    low:
      - I make up my mind quickly.
      - Once a choice is made, I move on with confidence.
  znpq_over_planning_and_over_controlling:
    definition: This person plans excessively and needs to control everything.
    high:
      - I schedule even my free time down to the minute.
      - I need to control every step of whatever happens around me.
    low:
      - I let my days unfold spontaneously.
      - I easily let events take their course.
  znpq_overly_cautious_and_meticulous:
    definition: This person is excessively careful and checks everything repeatedly.
    high:
      - I reread even a short message many times before sending it.
      - I take precautions against even the most unlikely mishaps.
    low:
      - One quick check of my work is enough for me.
      - I go through life with few safety measures.
  mps_self_perfectionism:
    definition: This person demands perfection of themselves.
    high:
      - I demand flawless work from myself.
      - I keep improving my work long after others would stop.
    low:
      - I allow myself to be imperfect.
      - I stop as soon as a piece of work is good enough.
  mps_other_oriented_perfectionism:
    definition: This person demands perfection of other people.
    high:
      - I require perfection from my colleagues.
      - I hold my friends to very strict standards.
    low:
      - I am lenient about other people's mistakes.
      - I accept my loved ones with all their flaws.
  mps_social_perfectionism:
    definition: This person feels that other people demand perfection of them.
    high:
      - Everyone around me expects me to be flawless.
      - I feel constant pressure from society to excel.
    low:
      - The people in my life give me room to make mistakes.
      - Others are satisfied with an ordinary effort from me.
  mps_emotional_dimension:
    definition: This person feels distressed when things are imperfect.
    high:
      - A tiny flaw in my work can ruin my whole day.
      - Imperfect results make me furious with myself.
    low:
      - I can laugh about my own slips.
      - I feel at peace when things turn out less than ideal.
  mps_cognitive_behavioral_dimension:
    definition: This person thinks and acts in a rigidly perfectionistic way.
    high:
      - To me, anything short of perfect is a total failure.
      - I start over from the beginning if I find one defect.
    low:
      - I see value in a partial success.
      - I leave small blemishes as they are and carry on.
  cse_overall:
    definition: This person sees themselves as worthy, capable and in control of their life.
    high:
      - I consider myself a capable and worthwhile person.
      - The direction of my life is in my own hands.
    low:
      - Deep down I feel inadequate.
      - I feel at the mercy of circumstances.
  tsi_legislative:
    definition: This person likes to create their own ways of doing things.
    high:
      - I like to devise my own methods.
      - I work best when I define the task myself.
    low:
      - I would rather use a ready-made approach than invent one.
      - Having to decide what to work on bothers me.
  tsi_executive:
    definition: This person likes to follow instructions and established rules.
    high:
      - I enjoy following step-by-step instructions.
      - I like carrying out a clearly specified assignment.
    low:
      - Detailed directions make me feel confined.
      - I resent having to work by prescribed procedures.
  tsi_judicial:
    definition: This person likes to evaluate and compare ideas and other people's work.
    high:
      - I enjoy judging the strengths and weaknesses of a proposal.
      - I like weighing rival theories against each other.
    low:
      - Reviewing other people's work is a chore for me.
      - I prefer to take ideas as they come, without evaluating them.
  tsi_monarchic:
    definition: This person focuses on a single goal at a time.
    high:
      - I devote myself to a single goal until it is reached.
      - When a task grips me, I ignore everything else.
    low:
      - I like having several projects going at once.
      - My attention is usually divided among many matters.
  tsi_hierarchical:
    definition: This person sets priorities and works in order of importance.
    high:
      - I rank my tasks by importance before I begin.
      - I give the most time to what matters most.
    low:
      - I tackle jobs in whatever order they arrive.
      - Trivial errands often crowd out my main priorities.
  tsi_oligarchic:
    definition: This person pursues several goals at once and treats them as equally important.
    high:
      - All my goals seem equally urgent to me.
      - I spread my effort evenly across competing demands.
    low:
      - One of my aims clearly outweighs the rest.
      - When obligations collide, I easily pick which one to drop.
  tsi_anarchic:
    definition: This person approaches tasks randomly and dislikes any system.
    high:
      - I jump between problems as the mood takes me.
      - My best ideas come out of chaos.
    low:
      - I work through problems in a fixed sequence.
      - I need a clear system in order to think.
  tsi_global:
    definition: This person prefers the big picture and general ideas to details.
    high:
      - I look at the big picture first.
      - I like thinking about broad, general questions.
    low:
      - I tend to lose sight of the whole.
      - Sweeping generalizations are of little use to me.
  tsi_local:
    definition: This person prefers concrete details and specific problems.
    high:
      - I enjoy working out the fine details.
      - I like narrow problems with concrete facts.
    low:
      - Small particulars make me impatient.
      - Examining a topic piece by piece wears me down.
  tsi_internal:
    definition: This person prefers to work alone and independently.
    high:
      - I do my best work in solitude.
      - I prefer to think a problem through without consulting anyone.
    low:
      - Working by myself makes me lose momentum.
      - I need someone to talk to before my ideas take shape.
  tsi_external:
    definition: This person prefers to work together with other people.
    high:
      - Teamwork brings out the best in me.
      - I love exchanging ideas with coworkers.
    low:
      - Group projects slow me down.
      - Brainstorming sessions feel like wasted time to me.
  tsi_liberal:
    definition: This person likes to challenge conventions and try new methods.
    high:
      - I like questioning the way things have always been done.
      - I am among the first to try an experimental technique.
    low:
      - Challenging accepted practice makes me uneasy.
      - I am wary of untested innovations.
  tsi_conservative:
    definition: This person prefers traditional, proven ways of doing things.
    high:
      - I trust methods that have worked for generations.
      - I solve new problems by following precedent.
    low:
      - Traditional approaches strike me as obsolete.
      - I readily throw out old solutions and start afresh.
