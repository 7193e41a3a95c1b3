# The demo's samples. Every sentence is model-written and every business is invented.
# A business gives, for each theme, the chance that what is said of it is good. Its trouble is a theme that a share of
# its messages has complained about for the last few days.
businesses:
  - name: Hotel Miradouro Azul
    is_hotel: true
    daily: 17
    sources: [booking-site, booking-site, maps, guest-survey]
    themes: {hotel: .9, location: .96, room: .8, bed: .85, bathroom: .8, shower: .92, air: .55, staff: .92,
      breakfast: .84, restaurant: .7, cleanliness: .9, price: .55, wifi: .75, noise: .4, parking: .25}
    trouble: {theme: shower, days: 7, share: .42}
  - name: Pousada Maré Mansa
    is_hotel: true
    daily: 10
    sources: [booking-site, maps]
    themes: {hotel: .85, beach: .97, room: .7, bed: .6, bathroom: .65, air: .4, staff: .9, cafe: .93, cleanliness: .8,
      price: .75, wifi: .3, pool: .85, parking: .8}
  - name: Casa das Andorinhas
    is_hotel: true
    daily: 7
    sources: [booking-site, guest-survey]
    themes: {hotel: .98, location: .85, room: .95, bed: .97, bathroom: .92, shower: .9, staff: .98, breakfast: .96,
      restaurant: .92, cleanliness: .98, price: .7, wifi: .7, noise: .95, pool: .9}
  - name: Residencial Três Colinas
    is_hotel: true
    daily: 11
    sources: [booking-site, maps]
    themes: {hotel: .55, location: .88, room: .45, bed: .35, bathroom: .4, shower: .5, air: .3, staff: .7,
      breakfast: .88, cleanliness: .5, price: .85, wifi: .6, noise: .2}
    trouble: {theme: breakfast, days: 6, share: .4}
  - name: Fennec Fibre
    daily: 14
    sources: [social-page, social-page, video-comments]
    themes: {connection: .86, support: .62, tariff: .58}
    trouble: {theme: connection, days: 5, share: .75}
  - name: Khfif Express
    daily: 9
    sources: [social-page, app-store]
    themes: {delivery: .66, support: .55, tariff: .7}
  - name: Gazouz Zarzour
    daily: 6
    sources: [social-page, video-comments]
    themes: {taste: .88, tariff: .62}

themes:
  hotel:
    weight: 2
    good:
      - Adorámos a estadia e vamos voltar de certeza.
      - Hotel encantador, com uma decoração de muito bom gosto.
      - O ambiente é acolhedor e tranquilo.
      - Excelente hotel, recomendo sem hesitar.
      - A estadia foi perfeita do princípio ao fim.
    bad:
      - O hotel está velho e precisa de obras.
      - A estadia foi uma desilusão.
      - A decoração é antiquada e triste.
      - Não recomendo este hotel.
  location:
    weight: 2.5
    good:
      - A localização é excelente, a dois passos de tudo.
      - Vista deslumbrante sobre o rio.
      - O bairro é muito agradável para passear à noite.
      - Ótima localização para conhecer a cidade a pé.
      - A vista do último andar é magnífica.
    bad:
      - A localização é má para quem não tem carro.
      - A rua é escura e pouco segura à noite.
      - O acesso é difícil para quem leva malas.
  beach:
    weight: 2.5
    good:
      - A praia é linda e fica logo em frente.
      - Localização perfeita, pé na areia.
      - A vista para o mar é maravilhosa.
      - Praia tranquila e limpa, ótima para as crianças.
    bad:
      - O acesso é ruim, com estrada de terra esburacada.
      - A praia estava suja no fim de semana.
  room:
    weight: 3
    good:
      - O quarto era espaçoso e muito luminoso.
      - Quarto confortável e bem decorado.
      - Gostámos muito do quarto, amplo e acolhedor.
      - A varanda é ótima para ver o pôr do sol.
      - Os quartos são modernos e bonitos.
    bad:
      - O quarto era minúsculo e escuro.
      - Quarto apertado, mal cabiam as malas.
      - A mobília está velha e estragada.
      - O quarto não era nada confortável.
      - A televisão não funcionava.
  bed:
    weight: 1.5
    good:
      - A cama era enorme e muito confortável.
      - Colchão excelente, dormi como há muito não dormia.
      - Lençóis macios e almofadas ótimas.
      - Cama muito boa.
    bad:
      - O colchão era duro e acordei com dores nas costas.
      - A cama é desconfortável e range a noite toda.
      - As almofadas são péssimas.
      - Os lençóis estavam manchados.
  bathroom:
    weight: 1.3
    good:
      - A casa de banho é moderna e impecável.
      - Toalhas macias e cheirosas todos os dias.
      - Banheiro amplo e muito limpo.
    bad:
      - A casa de banho é pequena e antiga.
      - As toalhas estavam velhas e ásperas.
      - O lavatório estava entupido.
  shower:
    weight: 1.2
    good:
      - O chuveiro é ótimo.
      - Duche excelente depois de um dia a andar.
      - Chuveiro forte e muito bom.
    bad:
      - O chuveiro estava avariado e só deitava água fria.
      - Não havia água quente de manhã.
      - O duche é péssimo, ora gela ora escalda.
      - Ficámos dois dias sem água quente.
      - O chuveiro é fraco e demora imenso a aquecer.
      - Tomei banho gelado porque o chuveiro não funcionava.
      - O duche estava frio nas três noites, inaceitável.
      - Chuveiro horrível, sai apenas um fio de água.
  air:
    weight: .7
    good:
      - O ar condicionado é silencioso e eficiente.
      - O ar condicionado funcionou perfeitamente.
    bad:
      - O ar condicionado é barulhento e fraco.
      - O ar condicionado não funcionava.
  staff:
    weight: 3
    good:
      - Os funcionários são muito simpáticos e prestáveis.
      - Atendimento excelente desde a chegada.
      - O check-in foi rápido e fácil.
      - A receção foi incansável e muito atenciosa.
      - Equipa simpática, sempre pronta a ajudar.
    bad:
      - O rececionista foi antipático.
      - O check-in foi demorado e confuso.
      - Atendimento lento e pouco profissional.
  breakfast:
    weight: 2
    good:
      - O pequeno-almoço é variado e delicioso.
      - Pequeno-almoço excelente, com pão fresco e boa fruta.
      - Adorei o pequeno-almoço servido no terraço.
      - Ótimo pequeno-almoço, tudo caseiro.
    bad:
      - O pequeno-almoço é fraco e tem pouca variedade.
      - Pequeno-almoço péssimo, às nove já não restava nada.
      - O pequeno-almoço piorou muito desde a última visita.
      - O pão estava duro e os ovos frios.
      - Não gostei do pequeno-almoço, tudo de pacote.
  cafe:
    weight: 2.5
    good:
      - O café da manhã é maravilhoso, com tapioca feita na hora.
      - Café da manhã farto e delicioso.
      - As frutas são frescas e os sucos, ótimos.
    bad:
      - O café da manhã é fraco e repetitivo.
  restaurant:
    good:
      - O jantar estava delicioso.
      - O restaurante é muito bom e o bar tem cocktails excelentes.
      - Comida saborosa e bem servida.
    bad:
      - O jantar chegou frio e sem sabor.
      - O restaurante é caro e lento.
  cleanliness:
    weight: 1.5
    good:
      - A limpeza é impecável.
      - Limpeza excelente em todo o lado.
      - A arrumação diária foi perfeita.
    bad:
      - A limpeza deixa muito a desejar.
      - Havia um cheiro horrível no corredor.
      - Encontrámos bolor no teto.
  price:
    weight: 1.3
    good:
      - Ótima relação qualidade-preço.
      - O preço é justo para o que oferece.
      - Preço muito bom para a zona.
    bad:
      - O preço é exagerado para o que oferece.
      - Cobraram uma taxa absurda à saída.
      - Preço demasiado alto.
  wifi:
    good:
      - O wi-fi é rápido e estável.
      - Internet ótima, deu para trabalhar sem problemas.
    bad:
      - O wi-fi é lento e está sempre a cair.
      - A internet não funcionava.
      - Wi-fi muito fraco no segundo andar.
  noise:
    good:
      - A insonorização é excelente.
      - Não se ouve barulho nenhum, um sossego.
    bad:
      - Muito barulho durante a noite.
      - O isolamento acústico é péssimo, ouve-se tudo.
      - O barulho dos bares não nos deixou dormir.
  pool:
    weight: 1.3
    good:
      - A piscina é linda e está sempre limpa.
      - As crianças adoraram a piscina.
    bad:
      - A piscina é pequena e estava suja.
  parking:
    weight: .6
    good:
      - Estacionamento gratuito e seguro.
    bad:
      - O estacionamento é caro e apertado.
      - A garagem é minúscula.

  connection:
    weight: 3
    targets: [connexion, débit, modem]
    good:
      - connexion mli7a bzaf, ya3tikom sa7a
      - wallah débit hayel, rani far7an bih
      - men li rakebt la fibre rani mertah, bravo 3likom
      - modem jdid chbab w yemchi mli7
      - sara7a khedma hayla, rabi ywaf9kom
      - connexion ma chaa allah, tir tayaran 👍
      - الكونيكسيون مليحة بزاف يعطيكم الصحة
      - خدمة رائعة والتدفق ممتاز، شكرا لكم
      - Très bonne connexion, je suis ravi de mon abonnement.
      - Excellent débit, même le soir.
    bad:
      - connexion 3ayana bzaf, krahna menkom
      - telt iyam bla connexion, 7chouma 3likom
      - débit karitha, ma n9derch n7al 7ata page
      - wallah ghir serra9in, nkhalso w connexion ma temchich
      - kol lila connexion t9ta3, khedma rdiya
      - modem ta3kom ma yeswa walou
      - hadi machi connexion hadi fadi7a 😡
      - الانترنت مقطوعة من البارح، حشومة عليكم
      - كرهنا من هاد الخدمة الرديئة
      - Connexion coupée depuis trois jours, c'est une honte.
      - Débit catastrophique, impossible de travailler.
    plain:
      - wa9tach tel7a9 la fibre l tlemcen?
      - kifach nbadel mot de passe ta3 modem?
      - واش من وثائق لازم باش نركب الفيبر؟
  support:
    targets: [service client]
    good:
      - service client hayel, jawbouni tem tem
      - ya3tikom sa7a, nas mla7 w metrabyin
      - barak allah fikom, 7alitouli lmochkil
      - بارك الله فيكم على المعاملة المليحة
      - Service client rapide et très aimable, merci.
    bad:
      - service client ma yjawbouch ga3, 3ib 3likom
      - sa3a w ana nestena f telephone, karitha
      - ghir lkdeb w t7ergou fel wa9t
      - معاملة سيئة وحتى واحد ما يجاوب
      - Service client nul, personne ne répond.
    plain:
      - win jaya l'agence ta3 wahran?
      - 3la 9adach t7alo nhar sebt?
      - وين كاينة الوكالة تاع سطيف؟
  tariff:
    targets: [souma, promo]
    good:
      - souma hayla, rabi ybarek
      - promo chaba bzaf, merci likom
      - wallah souma mli7a w tastahel
      - السومة معقولة والعرض هايل
      - Super promo, merci beaucoup !
    bad:
      - souma ghalya bzaf, hadi ser9a
      - promo ta3kom ghir kdeb, 7ram 3likom
      - kol 3am tzidou f souma, krahna
      - غالي بزاف وما يستاهلش
      - Beaucoup trop cher, je suis déçu.
    plain:
      - ch7al souma khouya?
      - wa9tach tekhlas la promo?
      - شحال السعر من فضلكم؟
  delivery:
    weight: 3
    targets: [livraison, livreur, colis]
    good:
      - livraison sri3a, ya3tikom sa7a
      - livreur wlid familia, rabi y7afdo
      - colis l7a9 fel wa9t, khedma hayla
      - 3jebni bzaf, dima nekhdem m3akom nchallah
      - التوصيل سريع والخدمة ممتازة
      - Livraison rapide et livreur très sympa.
    bad:
      - smana w colis mazal ma l7a9ch, 7chouma
      - livreur machi mrabi ga3
      - colis jani mkasser, khedma 3ayana
      - livraison karitha, ma n3awedch
      - الطلبية وصلت مكسرة، خدمة سيئة
      - Colis perdu et aucun remboursement, lamentable.
    plain:
      - kayen livraison l bechar?
      - kifach ntaba3 colis ta3i?
  taste:
    weight: 3
    targets: [gazouz]
    good:
      - gazouz bnin bzaf, n7abo
      - a7sen gazouz f dzayer ❤️
      - ta3 lkares hayel, ya3tikom sa7a
      - fakarni b soghri, rabi ybarek fikom
      - بنين بزاف، أحسن مشروب
      - Délicieux, toute la famille adore.
    bad:
      - gazouz ma 3jebnich, fih sokor bzaf
      - wlat ma teswach, khsara
      - الذوق تبدل وولى ماشي مليح
    plain:
      - win nel9ah f 9santina?
      - kayen menou bla sokor?

other_languages:
  - Do you have an office that I can call from abroad?
  - Is there an English version of your website?
  - ¿Tienen alguna tienda cerca del puerto de Orán?
