# What guests judge in a hotel, in European and Brazilian Portuguese. Model-written.
format: 1
name: hotel
concepts:
  hotel:
    labels: {pt: Hotel, en: Hotel, fr: Hôtel}
    terms: [hotel, hotéis, otel, hotelzinho, pousada, pousadinha, hostel, albergue, resort, pensão,
      residencial, estalagem, hospedaria, motel, aparthotel, apart-hotel, apart, guesthouse, guest house,
      alojamento, alojamento local, estabelecimento, unidade hoteleira, empreendimento, hotel fazenda,
      turismo rural, casa de hóspedes, lodge]
    except: [bairro residencial, zona residencial, área residencial, rua residencial, região residencial]
    negative: [simples demais, velho, antigo demais, datado, cansado, parado no tempo]
  stay:
    parent: hotel
    labels: {pt: Estadia, en: Stay, fr: Séjour}
    terms: [estadia, estada, hospedagem, experiência]
  building:
    parent: hotel
    labels: {pt: Edifício, en: Building, fr: Bâtiment}
    terms: [edifício, prédio, construção, arquitetura, arquitectura, fachada, casarão]
    positive: [histórico, imponente, novo]
    negative: [velho, antigo demais]
  decor:
    parent: hotel
    labels: {pt: Decoração, en: Decor, fr: Décoration}
    terms: [decoração, decor, design]
    cues: [bem decorado, mal decorado]
    positive: [novo, leve, clean, sóbrio]
    negative: [antigo, velho, pesado, datado, carregado, frio, escuro]
  atmosphere:
    parent: hotel
    labels: {pt: Ambiente, en: Atmosphere, fr: Ambiance}
    terms: [ambiente, atmosfera, ambiência, astral]
    except: [meio ambiente, temperatura ambiente]
    positive: [familiar, leve, calmo, caseiro, íntimo, jovem]
    negative: [pesado, frio, escuro]
  maintenance:
    parent: hotel
    labels: {pt: Manutenção, en: Maintenance, fr: Entretien}
    terms: [manutenção, conservação, estado de conservação]
    cues: [mal conservado, bem conservado, degradado]
    positive: [em dia, constante]
    negative: [urgente]
  comfort:
    parent: hotel
    labels: {pt: Conforto, en: Comfort, fr: Confort}
    terms: [conforto, comodidade, aconchego]
    positive: [grande, alto, total]
    negative: [baixo, mínimo]
  clientele:
    parent: hotel
    labels: {pt: Clientela, en: Other guests, fr: Clientèle}
    terms: [clientela, outros hóspedes, vizinho de quarto, frequentador]
  sustainability:
    parent: hotel
    labels: {pt: Sustentabilidade, en: Sustainability, fr: Durabilité}
    terms: [sustentabilidade, reciclagem, coleta seletiva]
  location:
    labels: {pt: Localização, en: Location, fr: Emplacement}
    terms: [localização, localisação, locazição, localidade, local, lugar, sítio, situação geográfica,
      posição geográfica, bem localizado, bem localizada, mal localizado, mal localizada, bem situado, bem situada,
      mal situado, mal situada]
    except: [em primeiro lugar, em segundo lugar, em lugar de, no lugar de, no lugar do, no lugar da,
      qualquer lugar, outro lugar, lugar nenhum, nenhum lugar, algum lugar, no local, hora local,
      comércio local, cultura local, moeda local, guia local, produto local, população local,
      todos os lugares, vários lugares]
    cues: [localizado, situado]
    positive: [central, perto, próximo, estratégico, privilegiado, no centro, no coração, a pé, a dois passos,
      calmo]
    negative: [longe, distante, afastado, isolado, deserto, ermo, escondido, fora de mão, escuro]
  neighbourhood:
    parent: location
    labels: {pt: Bairro, en: Neighbourhood, fr: Quartier}
    terms: [bairro, região, zona, vizinhança, arredores, redondeza, entorno, imediações, envolvente,
      área envolvente]
    positive: [nobre, movimentado, animado]
  street:
    parent: location
    labels: {pt: Rua, en: Street, fr: Rue}
    terms: [rua, avenida, ruela, calçada]
  access:
    parent: location
    labels: {pt: Acesso, en: Access, fr: Accès}
    terms: [acesso, estrada, estrada de acesso, caminho de acesso]
    positive: [fácil, rápido, direto, asfaltado]
    negative: [difícil, íngreme, estreito, esburacado, de terra]
  public_transport:
    parent: location
    labels: {pt: Transportes públicos, en: Public transport, fr: Transports en commun}
    terms: [transporte público, transportes públicos, transporte, metrô, estação de metro, estação do metro,
      estação de trem, estação de comboios, ponto de ônibus, paragem de autocarro, ônibus, autocarro, comboio,
      trem, rodoviária]
    except: [metros, metro quadrado, um metro de, meio metro]
    positive: [à porta, na porta, ao lado, em frente]
  airport:
    parent: location
    labels: {pt: Aeroporto, en: Airport, fr: Aéroport}
    terms: [aeroporto]
  city_centre:
    parent: location
    labels: {pt: Centro, en: City centre, fr: Centre-ville}
    terms: [centro da cidade, centro histórico, zona histórica]
  beach:
    parent: location
    labels: {pt: Praia, en: Beach, fr: Plage}
    terms: [praia, prainha, areal, orla, beira-mar, calçadão]
    positive: [em frente, privativo, privado, deserto]
    negative: [cheio, lotado]
  attractions:
    parent: location
    labels: {pt: Atrações, en: Attractions, fr: Attractions}
    terms: [atração, atracção, ponto turístico, atração turística, ponto de interesse, monumento, museu]
  nearby_shops:
    parent: location
    labels: {pt: Comércio, en: Nearby shops, fr: Commerces}
    terms: [comércio, shopping, centro comercial, supermercado, farmácia]
  view:
    labels: {pt: Vista, en: View, fr: Vue}
    terms: [vista, vista mar, vista para o mar, vista panorâmica, paisagem, panorama, visual, pôr do sol]
    except: [ponto de vista, pontos de vista, à primeira vista, tendo em vista, haja vista, em vista de,
      em vista do, em vista da, com vista a, pagamento à vista, pagar à vista, vista grossa, dar nas vistas]
    positive: [desafogado, panorâmico, aberto, livre]
    negative: [tapado, obstruído, para a parede, para um muro, para o muro]
  room:
    labels: {pt: Quarto, en: Room, fr: Chambre}
    terms: [quarto, quartinho, qto, qrto, aposento, apartamento, apto, suíte, suite júnior, acomodação,
      acomodações, habitação, dormitório, camarata, chalé, bangalô, bungalow, cabana, flat, estúdio,
      quarto duplo, quarto de casal, quarto individual, quarto triplo]
    except: [quarto ano, quarto dia, quarto andar, quarto piso, quarto de hora, quartos de hora, quarto lugar,
      quarto mês, quarto hotel, quartos de final, quarto trimestre, quarto de século]
    positive: [grande, enorme, amplo, gigante, imenso, claro, novo, quentinho, fresco, largo]
    negative: [pequeno, pequenino, minúsculo, mínimo, apertado, estreito, escuro, frio, gelado, quente,
      abafado, úmido, húmido, velho, antigo, acanhado]
  room_size:
    parent: room
    labels: {pt: Tamanho do quarto, en: Room size, fr: Taille de la chambre}
    terms: [tamanho do quarto, tamanho dos quartos, dimensão do quarto, espaço do quarto, espaço no quarto,
      área do quarto]
    cues: [espaçoso]
    negative: [reduzido]
  bed:
    parent: room
    labels: {pt: Cama, en: Bed, fr: Lit}
    terms: [cama, caminha, cama de casal, cama de solteiro, cama king, cama queen, cama king size, cama box,
      cama extra, beliche, sofá-cama, cabeceira, estrado]
    positive: [macio, fofo, firme]
    negative: [duro, mole, curto, fino, afundado, torto]
  mattress:
    parent: bed
    labels: {pt: Colchão, en: Mattress, fr: Matelas}
    terms: [colchão, colchões, colxão, colchonete]
  pillow:
    parent: bed
    labels: {pt: Almofada, en: Pillow, fr: Oreiller}
    terms: [almofada, travesseiro, traveseiro]
    negative: [alto, baixo, murcho]
  bed_linen:
    parent: bed
    labels: {pt: Roupa de cama, en: Bed linen, fr: Linge de lit}
    terms: [roupa de cama, roupas de cama, lençol, lençóis, fronha, enxoval, colcha, jogo de cama]
    positive: [branquinho]
    negative: [áspero, amarelado, molhado]
  blanket:
    parent: bed
    labels: {pt: Cobertor, en: Blanket, fr: Couverture}
    terms: [cobertor, edredom, edredão, edredon, manta]
    positive: [quente]
  cot:
    parent: bed
    labels: {pt: Berço, en: Cot, fr: Lit bébé}
    terms: [berço, cama de bebé, cama de grades]
  sleep:
    parent: bed
    labels: {pt: Sono, en: Sleep, fr: Sommeil}
    terms: [sono, noite de sono, noites de sono, qualidade do sono]
    except: [sono leve]
    positive: [profundo]
  bathroom:
    parent: room
    labels: {pt: Casa de banho, en: Bathroom, fr: Salle de bain}
    terms: [casa de banho, casas de banho, quarto de banho, quartos de banho, banheiro, banheirinho, banhero,
      wc, toalete, toilette, lavabo, sanitário, instalações sanitárias, sala de banho]
    negative: [alagado, molhado, compartilhado, partilhado]
  shower:
    parent: bathroom
    labels: {pt: Chuveiro, en: Shower, fr: Douche}
    terms: [chuveiro, chuveirinho, xuveiro, duche, ducha, banho, box, boxe, poliban, polibã, base de duche,
      cabine de duche, cortina do chuveiro, cortina do box]
    positive: [quente, forte, potente]
    negative: [fraco, morno, baixo, elétrico]
  bathtub:
    parent: bathroom
    labels: {pt: Banheira, en: Bathtub, fr: Baignoire}
    terms: [banheira]
    positive: [fundo]
    negative: [alto, raso]
  toilet:
    parent: bathroom
    labels: {pt: Sanita, en: Toilet, fr: Toilettes}
    terms: [sanita, vaso sanitário, vaso, retrete, autoclismo, descarga, bidé, ducha higiênica]
  sink:
    parent: bathroom
    labels: {pt: Lavatório, en: Sink, fr: Lavabo}
    terms: [lavatório, pia, torneira, bancada]
  hot_water:
    parent: bathroom
    labels: {pt: Água quente, en: Hot water, fr: Eau chaude}
    terms: [água quente, água do chuveiro, água do banho, água do duche, temperatura da água, esquentador]
    positive: [quente, constante]
    negative: [morno]
  water_pressure:
    parent: bathroom
    labels: {pt: Pressão da água, en: Water pressure, fr: Pression de l'eau}
    terms: [pressão da água, pressão de água, pressão do chuveiro, vazão, caudal]
    positive: [forte, alto]
    negative: [baixo, fraco]
  plumbing:
    parent: bathroom
    labels: {pt: Canalização, en: Plumbing, fr: Plomberie}
    terms: [canalização, encanamento, ralo, cano, escoamento]
    negative: [lento]
  towel:
    parent: bathroom
    labels: {pt: Toalha, en: Towel, fr: Serviette}
    terms: [toalha, toalhão, toalha de banho, toalhas de banho, roupa de banho, atoalhado, roupão]
    positive: [macio, fofo, felpudo, branquinho]
    negative: [áspero, fino, duro, amarelado]
  toiletries:
    parent: bathroom
    labels: {pt: Artigos de higiene, en: Toiletries, fr: Produits de toilette}
    terms: [amenities, amenidades, produtos de higiene, artigos de higiene, produtos de banho, kit de higiene,
      champô, shampoo, xampu, sabonete, gel de banho, condicionador, papel higiênico]
  hair_dryer:
    parent: bathroom
    labels: {pt: Secador, en: Hair dryer, fr: Sèche-cheveux}
    terms: [secador, secador de cabelo]
    positive: [potente, forte]
    negative: [fraco]
  air_conditioning:
    parent: room
    labels: {pt: Ar condicionado, en: Air conditioning, fr: Climatisation}
    terms: [ar condicionado, ares condicionados, arcondicionado, ar cond, ar-codicionado, climatização, split,
      ar split, aparelho de ar]
    positive: [gelado, frio, forte, potente]
    negative: [fraco]
  heating:
    parent: room
    labels: {pt: Aquecimento, en: Heating, fr: Chauffage}
    terms: [aquecimento, aquecedor, calefação, radiador, lareira]
    positive: [quente, forte]
    negative: [fraco]
  ventilation:
    parent: room
    labels: {pt: Ventilação, en: Ventilation, fr: Ventilation}
    terms: [ventilação, ventilador, ventoinha, exaustor, circulação de ar]
  television:
    parent: room
    labels: {pt: Televisão, en: Television, fr: Télévision}
    terms: [televisão, tv, televisor, tevê, tv a cabo, tv por cabo, smart tv, canais de tv, controle remoto,
      comando da tv]
    negative: [de tubo]
  minibar:
    parent: room
    labels: {pt: Minibar, en: Minibar, fr: Minibar}
    terms: [minibar, mini bar, frigobar, frigorífico, geladeira]
    positive: [gelado, frio, abastecido]
    negative: [vazio]
  safe:
    parent: room
    labels: {pt: Cofre, en: Safe, fr: Coffre-fort}
    terms: [cofre]
  furniture:
    parent: room
    labels: {pt: Mobiliário, en: Furniture, fr: Mobilier}
    terms: [mobiliário, mobília, móveis, sofá, poltrona, cadeira, criado-mudo, mesa de cabeceira, espelho]
    except: [dados móveis]
    negative: [duro, bambo]
  wardrobe:
    parent: furniture
    labels: {pt: Roupeiro, en: Wardrobe, fr: Armoire}
    terms: [roupeiro, armário, guarda-roupa, closet, cabide, gaveta]
  desk:
    parent: furniture
    labels: {pt: Secretária, en: Desk, fr: Bureau}
    terms: [escrivaninha, mesa de trabalho, secretária]
  balcony:
    parent: room
    labels: {pt: Varanda, en: Balcony, fr: Balcon}
    terms: [varanda, varandinha, sacada, balcão do quarto]
  window:
    parent: room
    labels: {pt: Janela, en: Window, fr: Fenêtre}
    terms: [janela, janelinha, janelão, vidraça]
  curtain:
    parent: window
    labels: {pt: Cortina, en: Curtain, fr: Rideau}
    terms: [cortina, cortinado, persiana, estore, blackout, blecaute]
    positive: [escuro]
    negative: [fino, transparente, claro]
  door:
    parent: room
    labels: {pt: Porta, en: Door, fr: Porte}
    terms: [porta do quarto, porta do banheiro, porta da casa de banho, fechadura, maçaneta, tranca]
  key:
    parent: door
    labels: {pt: Chave, en: Key, fr: Clé}
    terms: [chave, cartão magnético, cartão de acesso, cartão do quarto]
    except: [chave de ouro]
  lighting:
    parent: room
    labels: {pt: Iluminação, en: Lighting, fr: Éclairage}
    terms: [iluminação, luz, luminosidade, lâmpada, candeeiro, abajur, luminária, luz natural]
    positive: [natural]
    negative: [fraco, baixo]
  socket:
    parent: room
    labels: {pt: Tomada, en: Power socket, fr: Prise électrique}
    terms: [tomada, tomada elétrica, interruptor]
    except: [tomada de decisão]
    negative: [longe]
  flooring:
    parent: room
    labels: {pt: Chão, en: Flooring, fr: Sol}
    terms: [chão, carpete, alcatifa, tapete, soalho, assoalho]
    except: [rés do chão]
  wall:
    parent: room
    labels: {pt: Parede, en: Wall, fr: Mur}
    terms: [parede, teto, tecto, pintura, papel de parede, azulejo]
    positive: [grosso]
    negative: [fino, de papel]
  kitchenette:
    parent: room
    labels: {pt: Kitchenette, en: Kitchenette, fr: Kitchenette}
    terms: [kitchenette, kitnet, mini cozinha, micro-ondas, microondas, fogão, utensílio de cozinha]
    positive: [equipado]
  kettle:
    parent: room
    labels: {pt: Chaleira e cafeteira, en: Kettle and coffee maker, fr: Bouilloire et cafetière}
    terms: [chaleira, cafeteira, máquina de café, jarro elétrico]
  telephone:
    parent: room
    labels: {pt: Telefone, en: Telephone, fr: Téléphone}
    terms: [telefone do quarto, interfone]
  iron:
    parent: room
    labels: {pt: Ferro de engomar, en: Iron, fr: Fer à repasser}
    terms: [ferro de engomar, ferro de passar, tábua de passar, tábua de engomar]
  staff:
    labels: {pt: Funcionários, en: Staff, fr: Personnel}
    terms: [funcionário, funcionária, funcionarios, funcinário, funcionáro, empregado, empregada, staff, staf,
      equipe, equipa, pessoal, colaborador, colaboradora, atendente, profissionais, trabalhador, moça, rapaz]
    except: [higiene pessoal, uso pessoal, gosto pessoal, opinião pessoal, objetos pessoais,
      pertences pessoais, dados pessoais, itens pessoais, toque pessoal, experiência pessoal, olá pessoal,
      oi pessoal, bem empregado, mal empregado]
    cues: [atencioso, prestativo, prestável, solícito, cordial, mal educado, antipático, bem atendido,
      mal atendido, bem recebido, mal recebido, bem tratado]
    positive: [rápido, ágil, disponível, presente, caloroso, profissional, humano, pronto, discreto,
      preparado, treinado]
    negative: [frio, seco, lento, grosso, distante, ausente, perdido, demorado, mecânico, enrolado]
  service:
    parent: staff
    labels: {pt: Atendimento, en: Service, fr: Service}
    terms: [atendimento, atendimeto, antendimento, atentimento, serviço, tratamento, assistência,
      prestação de serviço]
    except: [a serviço, área de serviço, elevador de serviço, estação de serviço]
    positive: [personalizado, diferenciado]
  hospitality:
    parent: staff
    labels: {pt: Hospitalidade, en: Hospitality, fr: Hospitalité}
    terms: [hospitalidade, acolhimento, acolhida, receptividade, recetividade, boas-vindas]
  reception:
    parent: staff
    labels: {pt: Receção, en: Reception, fr: Réception}
    terms: [recepção, receção, resepção, recepcionista, rececionista, front desk, portaria, balcão]
  check_in:
    parent: reception
    labels: {pt: Check-in, en: Check-in, fr: Arrivée}
    terms: [check-in, checkin, chek-in, chekin, check inn, early check-in]
    positive: [antecipado, simples, fácil]
    negative: [tardio, longo]
  check_out:
    parent: reception
    labels: {pt: Check-out, en: Check-out, fr: Départ}
    terms: [check-out, checkout, chek-out, late check-out]
    positive: [simples, fácil]
    negative: [longo]
  concierge:
    parent: staff
    labels: {pt: Concierge, en: Concierge, fr: Conciergerie}
    terms: [concierge, conciergerie, mordomo]
  porter:
    parent: staff
    labels: {pt: Bagageiro, en: Porter, fr: Bagagiste}
    terms: [bagageiro, mensageiro, porteiro, carregador de malas, maleiro]
  housekeeper:
    parent: staff
    labels: {pt: Camareira, en: Housekeeper, fr: Femme de chambre}
    terms: [camareira, camareiro, arrumadeira, faxineira, governanta, empregada de limpeza,
      senhora da limpeza, pessoal da limpeza, equipe de limpeza]
  waiter:
    parent: staff
    labels: {pt: Empregado de mesa, en: Waiter, fr: Serveur}
    terms: [garçom, garçon, garçons, garçonete, empregado de mesa, empregada de mesa, empregados de mesa,
      maître, barman, bartender]
  management:
    parent: staff
    labels: {pt: Gerência, en: Management, fr: Direction}
    terms: [gerência, gerente, administração, gestão, diretor, diretora, supervisor, supervisora]
  host:
    parent: staff
    labels: {pt: Anfitrião, en: Host, fr: Hôte}
    terms: [anfitrião, anfitriã, anfitriões, proprietário, proprietária, dono, dona da pousada, dona do hotel,
      dona da casa, senhorio]
  room_service:
    parent: service
    labels: {pt: Serviço de quarto, en: Room service, fr: Service en chambre}
    terms: [serviço de quarto, serviço de quartos, room service]
  communication:
    parent: service
    labels: {pt: Comunicação, en: Communication, fr: Communication}
    terms: [comunicação, informação prestada, informações prestadas]
    positive: [claro, fácil]
  food:
    labels: {pt: Comida, en: Food, fr: Nourriture}
    terms: [comida, comidinha, alimentação, alimento, refeição, gastronomia, culinária, cozinha, prato,
      tempero, meia pensão, pensão completa, all inclusive]
    cues: [saboroso, apetitoso, insosso]
    positive: [quente, quentinho, fresco, caseiro, farto, variado, leve, no ponto, sortido]
    negative: [frio, gelado, morno, salgado, cru, seco, duro, pesado, queimado, repetitivo, pobre, fraco,
      velho, industrializado, reduzido]
  breakfast:
    parent: food
    labels: {pt: Pequeno-almoço, en: Breakfast, fr: Petit-déjeuner}
    terms: [pequeno-almoço, pequenos-almoços, peq almoço, café da manhã, cafés da manhã, café de manhã,
      café manhã, café, desjejum, dejejum, breakfast, mata-bicho, matabicho, café matinal, café colonial,
      brunch, buffet de café da manhã, buffet de pequeno-almoço]
    positive: [incluído, incluso, reforçado, completo, rico]
    negative: [básico, simples demais, à parte]
  lunch:
    parent: food
    labels: {pt: Almoço, en: Lunch, fr: Déjeuner}
    terms: [almoço]
  dinner:
    parent: food
    labels: {pt: Jantar, en: Dinner, fr: Dîner}
    terms: [jantar, janta, ceia]
  snack:
    parent: food
    labels: {pt: Lanche, en: Snack, fr: En-cas}
    terms: [lanche, petisco, snack, sanduíche, sandes, chá da tarde, aperitivo]
  buffet:
    parent: food
    labels: {pt: Buffet, en: Buffet, fr: Buffet}
    terms: [buffet, bufê, bufete, bufet, self-service]
  menu:
    parent: food
    labels: {pt: Ementa, en: Menu, fr: Carte}
    terms: [ementa, cardápio, menu]
    positive: [extenso, vasto]
    negative: [curto, pequeno]
  restaurant:
    parent: food
    labels: {pt: Restaurante, en: Restaurant, fr: Restaurant}
    terms: [restaurante, restaurant, restaurate, refeitório, sala de refeições, sala de jantar,
      sala de pequeno-almoço, salão do café, sala do café, lanchonete, cafetaria, cafeteria]
    negative: [cheio, lotado, pequeno]
  bar:
    parent: food
    labels: {pt: Bar, en: Bar, fr: Bar}
    terms: [bar, barzinho, bar da piscina, bar molhado, pub]
  bread:
    parent: food
    labels: {pt: Pão e bolos, en: Bread and pastries, fr: Pain et pâtisseries}
    terms: [pão, pães, pãozinho, pão de queijo, croissant, bolo, torrada, pastelaria, tapioca]
  fruit:
    parent: food
    labels: {pt: Fruta, en: Fruit, fr: Fruits}
    terms: [fruta, salada de frutas]
    positive: [maduro, doce, gelado]
    negative: [verde, passado]
  eggs:
    parent: food
    labels: {pt: Ovos, en: Eggs, fr: Œufs}
    terms: [ovo, ovos mexidos, omelete, omeleta]
  cold_cuts:
    parent: food
    labels: {pt: Queijos e charcutaria, en: Cheese and cold cuts, fr: Fromages et charcuterie}
    terms: [queijo, fiambre, presunto, enchidos, charcutaria, bacon, iogurte]
  dessert:
    parent: food
    labels: {pt: Sobremesa, en: Dessert, fr: Dessert}
    terms: [sobremesa, sorvete, doçaria]
  drinks:
    labels: {pt: Bebidas, en: Drinks, fr: Boissons}
    terms: [bebida, drink, drinque, cocktail, coquetel, caipirinha, refrigerante, água mineral]
    positive: [gelado, fresco]
    negative: [quente, morno, aguado]
  juice:
    parent: drinks
    labels: {pt: Sumo, en: Juice, fr: Jus}
    terms: [sumo, suco]
    positive: [natural]
    negative: [artificial, de pacote, de caixinha, em pó]
  hot_drinks:
    parent: drinks
    labels: {pt: Bebidas quentes, en: Hot drinks, fr: Boissons chaudes}
    terms: [cafezinho, café expresso, café espresso, cappuccino, chá, chocolate quente]
    positive: [quente]
    negative: [frio, fraco]
  wine_and_beer:
    parent: drinks
    labels: {pt: Vinho e cerveja, en: Wine and beer, fr: Vin et bière}
    terms: [vinho, carta de vinhos, espumante, cerveja, chope, chopp]
  cleanliness:
    labels: {pt: Limpeza, en: Cleanliness, fr: Propreté}
    terms: [limpeza, limpesa, higiene, asseio, higienização, faxina, sujeira, sujidade]
    cues: [limpo, sujo, imundo, asseado, encardido]
    positive: [diário]
    negative: [superficial]
  housekeeping:
    parent: cleanliness
    labels: {pt: Arrumação, en: Housekeeping, fr: Ménage}
    terms: [arrumação, limpeza diária, arrumação diária, serviço de limpeza, troca de toalhas,
      troca de lençóis]
  smell:
    parent: cleanliness
    labels: {pt: Cheiro, en: Smell, fr: Odeur}
    terms: [cheiro, cheirinho, odor, aroma, fedor]
    cues: [fedorento, malcheiroso, cheiroso]
    negative: [forte, intenso, estranho]
  mould:
    parent: cleanliness
    labels: {pt: Bolor e humidade, en: Mould and damp, fr: Moisissure et humidité}
    terms: [mofo, bolor, humidade, umidade, infiltração]
  pests:
    parent: cleanliness
    labels: {pt: Insetos e pragas, en: Pests, fr: Nuisibles}
    terms: [inseto, insecto, percevejo, pulga, formiga, mosquito, pernilongo, melga, muriçoca, rato, aranha,
      mosca]
  price:
    labels: {pt: Preço, en: Price, fr: Prix}
    terms: [preço, precinho, diária, tarifa, tarifário, valor, custo, valor da diária, preço da diária]
    except: [dar valor, dá valor, dou valor, valor histórico, valor sentimental, objetos de valor,
      a todo custo, a todo o custo, a muito custo, troca diária]
    cues: [caro, barato, careiro, dispendioso, em conta]
    positive: [baixo, acessível, justo, econômico, módico, competitivo, convidativo, camarada, em conta,
      razoável, reduzido, compatível]
    negative: [alto, elevado, salgado, puxado, exagerado, excessivo, pesado, inflacionado]
  value_for_money:
    parent: price
    labels: {pt: Relação qualidade-preço, en: Value for money, fr: Rapport qualité-prix}
    terms: [custo-benefício, custo x benefício, custo e benefício, custoxbenefício, relação custo-benefício,
      relação custo x benefício, qualidade-preço, preço-qualidade, relação qualidade-preço,
      relação preço-qualidade]
    positive: [alto, elevado, grande]
    negative: [baixo]
  fees:
    parent: price
    labels: {pt: Taxas, en: Fees, fr: Frais}
    terms: [taxa, taxa de serviço, taxa turística, taxa de resort, resort fee, taxa extra, suplemento, caução,
      gorjeta]
    negative: [escondido, oculto, surpresa]
  billing:
    parent: price
    labels: {pt: Pagamento, en: Billing, fr: Facturation}
    terms: [pagamento, cobrança, fatura, factura, nota fiscal, reembolso, estorno]
  discount:
    parent: price
    labels: {pt: Desconto, en: Discount, fr: Remise}
    terms: [desconto, promoção]
    positive: [alto, grande]
    negative: [baixo, pequeno]
  booking:
    labels: {pt: Reserva, en: Booking, fr: Réservation}
    terms: [reserva, marcação, agendamento]
    except: [reserva natural, reserva ecológica, reserva florestal]
    positive: [fácil, simples, rápido]
  cancellation:
    parent: booking
    labels: {pt: Cancelamento, en: Cancellation, fr: Annulation}
    terms: [cancelamento, política de cancelamento]
    positive: [flexível, gratuito]
  listing:
    parent: booking
    labels: {pt: Anúncio, en: Listing, fr: Annonce}
    terms: [anúncio, site do hotel, fotos do site, fotos do anúncio]
    positive: [fiel]
  upgrade:
    parent: booking
    labels: {pt: Upgrade, en: Upgrade, fr: Surclassement}
    terms: [upgrade, up grade]
  wifi:
    labels: {pt: Wi-Fi, en: Wi-Fi, fr: Wi-Fi}
    terms: [wifi, wi-fi, wi-fii, wi-fe, wireless, internet, internete, net, rede sem fio, rede sem fios,
      rede wifi, sinal de internet, sinal da internet, sinal do wifi, sinal wifi, sinal do wi-fi, conexão,
      acesso à internet, ligação à internet, banda larga]
    except: [pela internet, na internet, pela net]
    positive: [rápido, veloz, forte, estável, grátis, gratuito, free, livre, liberado]
    negative: [lento, fraco, instável, pago, cobrado, à parte, intermitente]
  noise:
    labels: {pt: Ruído, en: Noise, fr: Bruit}
    terms: [barulho, barulheira, barulhinho, ruído, gritaria, algazarra]
    cues: [barulhento, ruidoso, silencioso]
    positive: [baixo, mínimo]
    negative: [alto, intenso, forte, grande, enorme, constante]
  quiet:
    parent: noise
    labels: {pt: Sossego, en: Quiet, fr: Calme}
    terms: [silêncio, sossego]
    positive: [grande, enorme, constante, total, absoluto]
  soundproofing:
    parent: noise
    labels: {pt: Insonorização, en: Soundproofing, fr: Insonorisation}
    terms: [insonorização, isolamento acústico, isolamento sonoro, isolamento, acústica, vedação acústica]
    positive: [alto, forte]
    negative: [baixo, fraco, mínimo]
  traffic_noise:
    parent: noise
    labels: {pt: Ruído da rua, en: Street noise, fr: Bruit de la rue}
    terms: [barulho da rua, ruído da rua, barulho do trânsito, barulho dos carros]
  building_works:
    parent: noise
    labels: {pt: Obras, en: Building works, fr: Travaux}
    terms: [obras, barulho de obra, barulho das obras]
    except: [obras de arte]
  pool:
    labels: {pt: Piscina, en: Pool, fr: Piscine}
    terms: [piscina, picina, pscina, piscininha, área da piscina, piscina interior, piscina exterior,
      piscina coberta, água da piscina, parque aquático, toboágua]
    positive: [grande, enorme, aquecido, quente, quentinho, climatizado, morno]
    negative: [pequeno, minúsculo, frio, gelado, cheio, lotado, fechado, turvo, verde, vazio]
  children_pool:
    parent: pool
    labels: {pt: Piscina infantil, en: Children's pool, fr: Pataugeoire}
    terms: [piscina infantil, piscina para crianças, piscina das crianças]
  sun_lounger:
    parent: pool
    labels: {pt: Espreguiçadeira, en: Sun lounger, fr: Transat}
    terms: [espreguiçadeira, guarda-sol, chapéu de sol, cadeira de praia]
    negative: [ocupado]
  parking:
    labels: {pt: Estacionamento, en: Parking, fr: Parking}
    terms: [estacionamento, estacionameto, parque de estacionamento, garagem, parking, vaga, vaga de garagem,
      lugar de estacionamento, lugares de estacionamento, lugar para estacionar, local para estacionar]
    positive: [grande, amplo, grátis, gratuito, coberto, privativo, privado, fácil, próprio, incluído,
      incluso]
    negative: [pequeno, apertado, estreito, pago, cobrado, à parte, longe, distante, cheio, lotado,
      descoberto, difícil]
  valet:
    parent: parking
    labels: {pt: Manobrista, en: Valet, fr: Voiturier}
    terms: [manobrista, valet, vallet]
  car_charging:
    parent: parking
    labels: {pt: Carregamento de carros, en: Car charging, fr: Borne de recharge}
    terms: [posto de carregamento, carregador para carro elétrico]
  facilities:
    labels: {pt: Instalações, en: Facilities, fr: Équipements}
    terms: [instalações, instalação, estrutura, infraestrutura, infra-estrutura, dependências, equipamento]
    positive: [grande, enorme, amplo, novo, completo]
    negative: [pequeno, velho, antigo, apertado, fechado]
  lobby:
    parent: facilities
    labels: {pt: Átrio, en: Lobby, fr: Hall}
    terms: [lobby, hall, hall de entrada, saguão, átrio, lounge, sala de estar]
  common_area:
    parent: facilities
    labels: {pt: Áreas comuns, en: Common areas, fr: Parties communes}
    terms: [área comum, áreas comuns, zona comum, zonas comuns, espaço comum, espaços comuns, área social,
      área externa, espaço exterior, sala de convívio]
  corridor:
    parent: facilities
    labels: {pt: Corredor, en: Corridor, fr: Couloir}
    terms: [corredor]
    negative: [escuro, estreito, longo]
  lift:
    parent: facilities
    labels: {pt: Elevador, en: Lift, fr: Ascenseur}
    terms: [elevador, ascensor]
    positive: [rápido]
    negative: [lento, cheio, demorado]
  stairs:
    parent: facilities
    labels: {pt: Escadas, en: Stairs, fr: Escalier}
    terms: [escada, escadaria, degrau]
    negative: [íngreme, estreito]
  garden:
    parent: facilities
    labels: {pt: Jardim, en: Garden, fr: Jardin}
    terms: [jardim, jardins, área verde, espaço verde, pátio, relvado, gramado]
  terrace:
    parent: facilities
    labels: {pt: Terraço, en: Terrace, fr: Terrasse}
    terms: [terraço, rooftop, esplanada, deck]
  laundry:
    parent: facilities
    labels: {pt: Lavandaria, en: Laundry, fr: Blanchisserie}
    terms: [lavandaria, lavanderia, máquina de lavar]
  meeting_room:
    parent: facilities
    labels: {pt: Sala de reuniões, en: Meeting room, fr: Salle de réunion}
    terms: [sala de reunião, sala de reuniões, sala de conferências, centro de convenções, business center,
      auditório, salão de eventos, coworking]
  luggage_storage:
    parent: facilities
    labels: {pt: Depósito de bagagem, en: Luggage storage, fr: Bagagerie}
    terms: [depósito de bagagem, guarda-volumes, cacifo, locker, sala de bagagens]
  shop:
    parent: facilities
    labels: {pt: Loja, en: Shop, fr: Boutique}
    terms: [loja do hotel, lojinha, loja de conveniência]
  accessibility:
    parent: facilities
    labels: {pt: Acessibilidade, en: Accessibility, fr: Accessibilité}
    terms: [acessibilidade, rampa, acesso para cadeirantes, acesso para deficientes]
  pets:
    parent: facilities
    labels: {pt: Animais de estimação, en: Pets, fr: Animaux de compagnie}
    terms: [animal de estimação, animais de estimação, espaço pet]
  shuttle:
    parent: facilities
    labels: {pt: Transfer, en: Shuttle, fr: Navette}
    terms: [transfer, transfere, translado, traslado, shuttle, serviço de transporte]
    positive: [gratuito, grátis]
  leisure:
    labels: {pt: Lazer, en: Leisure, fr: Loisirs}
    terms: [lazer, área de lazer, entretenimento, atividade, actividade, programação]
    positive: [grande, variado, completo]
    negative: [pequeno, fechado]
  gym:
    parent: leisure
    labels: {pt: Ginásio, en: Gym, fr: Salle de sport}
    terms: [ginásio, academia, fitness, sala de ginástica, sala de musculação]
    positive: [equipado]
  spa:
    parent: leisure
    labels: {pt: Spa, en: Spa, fr: Spa}
    terms: [spa, termas, centro de bem-estar]
  sauna:
    parent: spa
    labels: {pt: Sauna, en: Sauna, fr: Sauna}
    terms: [sauna, banho turco, hammam]
    positive: [quente]
    negative: [frio, desligado]
  hot_tub:
    parent: spa
    labels: {pt: Jacúzi, en: Hot tub, fr: Jacuzzi}
    terms: [jacuzzi, jacúzi, hidromassagem, hidro, ofurô, banheira de hidromassagem]
    positive: [quente]
    negative: [frio, gelado]
  massage:
    parent: spa
    labels: {pt: Massagem, en: Massage, fr: Massage}
    terms: [massagem, massagista]
  entertainment:
    parent: leisure
    labels: {pt: Animação, en: Entertainment, fr: Animation}
    terms: [animação, recreação, animador, recreador, monitores, música ao vivo, música, shows, discoteca,
      boate]
    negative: [alto]
  kids_club:
    parent: leisure
    labels: {pt: Espaço infantil, en: Kids' club, fr: Club enfants}
    terms: [kids club, espaço kids, clube infantil, parque infantil, playground, parquinho, brinquedoteca]
  games_room:
    parent: leisure
    labels: {pt: Sala de jogos, en: Games room, fr: Salle de jeux}
    terms: [sala de jogos, salão de jogos, bilhar, sinuca]
  casino:
    parent: leisure
    labels: {pt: Casino, en: Casino, fr: Casino}
    terms: [casino, cassino]
  sports:
    parent: leisure
    labels: {pt: Desporto, en: Sports, fr: Sports}
    terms: [campo de ténis, quadra de tênis, campo de golfe, campo de futebol, quadra de esportes, bicicleta]
  tours:
    parent: leisure
    labels: {pt: Passeios, en: Tours, fr: Excursions}
    terms: [excursão, passeio guiado, passeio de barco, visita guiada]
  security:
    labels: {pt: Segurança, en: Security, fr: Sécurité}
    terms: [segurança, vigilância, vigia, vigilante]
    cues: [inseguro]
    positive: [alto, reforçado]
    negative: [baixo]
  privacy:
    parent: security
    labels: {pt: Privacidade, en: Privacy, fr: Intimité}
    terms: [privacidade]
    positive: [total]
  fire_safety:
    parent: security
    labels: {pt: Proteção contra incêndios, en: Fire safety, fr: Sécurité incendie}
    terms: [alarme de incêndio, extintor, saída de emergência, detetor de fumo, detector de fumaça]
